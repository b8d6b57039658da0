import type { Plugin } from 'vite';

/** V8's compile hint. It counts only at the very top of a file. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** Lets Chromium compile the lobby's script as it downloads, and not while the lobby is drawn. */
export function compileEarly(): Plugin {
  return {
    name: 'compile-early',
    generateBundle: {
      // Not a banner: Vite puts its list of preloads above that.
      order: 'post',
      handler(_options, bundle) {
        for (const output of Object.values(bundle)) {
          if (output.type === 'chunk' && output.isEntry) output.code = HINT + output.code;
        }
      },
    },
  };
}
