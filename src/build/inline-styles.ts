import type { Plugin } from 'vite';
import { splitUtilities } from './split-utilities.ts';

const STYLESHEET = /<link rel="stylesheet"[^>]*href="[^"]*(assets\/[^"]+)">/;

/**
 * Puts the lobby's styles into the page, which saves a request before the first paint. The other
 * screens' utilities stay in the file, which is fetched with the first of them.
 */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {}, chunk: entry }) {
        const [link = '', file = ''] = STYLESHEET.exec(html) ?? [];
        const styles = bundle[file];
        if (styles?.type !== 'asset' || !entry) throw new Error('The page links no stylesheet');
        const { first, utilities } = splitUtilities(String(styles.source), html + entry.code);
        styles.source = utilities;
        for (const output of Object.values(bundle)) {
          if (output.type !== 'chunk') continue;
          // Tailwind reads only components. Text and rules do not wait for styles.
          const needsFile = !output.isEntry && output.moduleIds.some((id) => id.endsWith('.tsx'));
          output.viteMetadata?.importedCss[needsFile ? 'add' : 'delete'](file);
        }
        return html.replace(link, () => `<style>${first}</style>`);
      },
    },
  };
}
