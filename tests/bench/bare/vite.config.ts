import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  plugins: [tailwindcss(), VitePWA({ injectRegister: false })],
  build: { modulePreload: { polyfill: false } },
});
