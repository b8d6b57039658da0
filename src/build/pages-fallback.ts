import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** GitHub Pages answers an unknown path with 404.html, so that file has to be the app too. */
export function pagesFallback(): Plugin {
  return {
    name: 'pages-fallback',
    writeBundle({ dir = 'dist' }) {
      copyFileSync(join(dir, 'index.html'), join(dir, '404.html'));
    },
  };
}
