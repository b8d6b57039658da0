import type { Plugin } from 'vite';

/** Chat apps want a whole address for a link's picture, so the page is told where it will be. */
export function linkPreview(site: string): Plugin {
  return {
    name: 'link-preview',
    transformIndexHtml: { order: 'post', handler: (html) => html.replace('%SITE%', site) },
  };
}
