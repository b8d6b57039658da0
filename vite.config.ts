import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const base = `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');

/** GitHub Pages answers an unknown path with 404.html, so that file has to be the app too. */
function pagesFallback(): Plugin {
  return {
    name: 'pages-fallback',
    writeBundle({ dir = 'dist' }) {
      copyFileSync(join(dir, 'index.html'), join(dir, '404.html'));
    },
  };
}

const installable = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    id: base,
    name: 'Fifty',
    short_name: 'Fifty',
    description: 'Score Mölkky with one tap a throw, also with no signal.',
    categories: ['games', 'sports'],
    display: 'standalone',
    background_color: '#eef4ec',
    theme_color: '#eef4ec',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    cacheId: 'fifty',
    globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
    globIgnores: ['404.html'],
    // Without this a first visit is never controlled, and so never hears of an update.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** What only the club and its tournaments need. A game must not have to load any of it. */
const ORGANISING =
  /src[\\/](tournaments|club.(?!revisions|settings|log|limits)|screens.(club|tournaments)|store.(club\.|fixtures|tournaments|linked|outcomes|results)|i18n.(club\.|tournament))/;

/** One file compresses better than a dozen shared chunks, whose names the first load has to list. */
const CHUNKS = [
  { name: 'shell', tags: ['$initial' as const], priority: 1 },
  // What every screen that opens a match needs.
  { name: 'records', test: /src[\\/](core|formats|storage)[\\/]/, minShareCount: 4 },
  {
    name: 'common',
    test: (id: string) => /src[\\/](?!games)/.test(id) && !ORGANISING.test(id),
    minShareCount: 3,
  },
  { name: 'organising', test: ORGANISING, minShareCount: 2 },
];

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { publicDir: false, build: { outDir: 'dist-cli', target: 'node20' } }
    : {
        base,
        plugins: [tailwindcss(), pagesFallback(), installable],
        build: {
          target: ['safari16.4', 'chrome111', 'firefox128'],
          modulePreload: { polyfill: false },
          rolldownOptions: {
            output: { codeSplitting: { groups: CHUNKS } },
          },
        },
      },
);
