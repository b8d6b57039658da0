import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** GitHub Pages answers an unknown path with 404.html, so that file has to be the app too. */
export function pagesFallback(): Plugin {
  return {
    name: 'pages-fallback',
    writeBundle({ dir = 'dist' }) {
      copyFileSync(join(dir, 'index.html'), join(dir, '404.html'));
      // Pages serves this for /shared with status 200. A chat shows no preview of a 404.
      copyFileSync(join(dir, 'index.html'), join(dir, 'shared.html'));
    },
  };
}
