import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileEarly } from './src/build/compile-early.ts';
import { inlineStyles } from './src/build/inline-styles.ts';
import { linkPreview } from './src/build/link-preview.ts';
import { ownAddresses } from './src/build/own-addresses.ts';
import { pagesFallback } from './src/build/pages-fallback.ts';
import { CLUB_ROUTES, ROUTES } from './src/platform/routes.ts';

const base = `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');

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
    globIgnores: ['404.html', 'shared.html', 'preview.png'],
    navigateFallbackAllowlist: [
      ownAddresses(base, [
        ...ROUTES,
        '/clubs',
        ...[...ROUTES, ...CLUB_ROUTES, '/clubs'].map((route) => `/c/:club${route}`),
      ]),
    ],
    // That would also delete the precache of any other app below this one's path.
    cleanupOutdatedCaches: false,
    // Without this a first visit is never controlled, and so never hears of an update.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        build: { outDir: 'dist-cli', target: 'node20', license: { fileName: 'licenses.md' } },
        // All but SQLite's native code is built in, so that installing fetches next to nothing.
        ssr: { noExternal: true, external: ['libsql'] },
      }
    : {
        base,
        plugins: [
          tailwindcss(),
          inlineStyles(),
          compileEarly(),
          linkPreview((process.env.SITE_ORIGIN ?? '') + base),
          pagesFallback(),
          installable,
        ],
        build: {
          target: ['safari16.4', 'chrome111', 'firefox128'],
          modulePreload: { polyfill: false },
          rolldownOptions: {
            output: {
              // Left alone, the build has some 200 files, and each costs a request.
              codeSplitting: {
                groups: [
                  { name: 'index', tags: ['$initial'] },
                  { name: 'shared', minShareCount: 4 },
                ],
              },
            },
          },
        },
      },
);
