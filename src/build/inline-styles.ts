import type { Plugin } from 'vite';

const STYLESHEET = /<link rel="stylesheet"[^>]*href="[^"]*(assets\/[^"]+)">/;

/** Puts the lobby's styles into the page, which saves a request before the first paint. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const [link = '', file = ''] = STYLESHEET.exec(html) ?? [];
        const styles = bundle[file];
        if (styles?.type !== 'asset') throw new Error('The page links no stylesheet');
        delete bundle[file];
        // Or a lazy chunk would ask for the file before it runs.
        for (const output of Object.values(bundle)) {
          if (output.type === 'chunk') output.viteMetadata?.importedCss.delete(file);
        }
        return html.replace(link, () => `<style>${styles.source}</style>`);
      },
    },
  };
}
