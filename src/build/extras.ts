import type { Plugin, Rolldown } from 'vite';

export const EXTRAS_WORKER = 'extras-worker.js';

const TRANSLATION = /i18n[\\/](?!en)(\w\w)[\\/][\w-]+\.ts$/;

/** The name says which extra a file is part of, to the precache and to the worker. */
export function chunkFileName({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const language = TRANSLATION.exec(facadeModuleId ?? '')?.[1];
  return `assets/${language ? `extra-${language}-` : ''}[name]-[hash].js`;
}

/** Builds the part of the service worker that keeps extras, and tells it their files. */
export function extrasWorker(): Plugin {
  return {
    name: 'extras-worker',
    apply: 'build',
    buildStart() {
      this.emitFile({
        type: 'chunk',
        id: 'src/platform/extras-worker.ts',
        fileName: EXTRAS_WORKER,
      });
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const worker = bundle[EXTRAS_WORKER];
        if (worker?.type !== 'chunk') return this.error('The worker for extras was not built');
        const files = Object.keys(bundle).filter((file) => file.startsWith('assets/extra-'));
        // In a block, because it shares its scope with the rest of the service worker.
        worker.code = `(()=>{const EXTRA_FILES=${JSON.stringify(files.sort())};${worker.code}})();`;
      },
    },
  };
}
