import { type AtRule, parse } from 'postcss';

const CLASS = /\.((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)/gi;
const ESCAPE = /\\(?:([\da-f]{1,6}) ?|(.))/gi;

function classesOf(selector: string): string[] {
  return [...selector.matchAll(CLASS)].map(([, name = '']) =>
    name.replace(ESCAPE, (_, hex, mark) => mark ?? String.fromCodePoint(Number.parseInt(hex, 16))),
  );
}

/** As a word of its own, so that `gap-1` does not stand for `p-1`. */
function mentions(code: string, name: string): boolean {
  return new RegExp(`(?<![\\w:-])${name.replace(/\W/g, '\\$&')}(?![\\w-])`).test(code);
}

function dropUnused(group: AtRule, code: string): void {
  group.each((node) => {
    if (node.type === 'atrule') dropUnused(node, code);
    if (node.type === 'rule' && !classesOf(node.selector).some((name) => mentions(code, name)))
      node.remove();
  });
  if (group.nodes?.length === 0) group.remove();
}

/**
 * `first` is the stylesheet without the utilities that `code` does not name. `utilities` has them
 * all, also those of `first`, because their order decides which one wins.
 */
export function splitUtilities(css: string, code: string): { first: string; utilities: string } {
  const root = parse(css);
  let utilities = '';
  root.walkAtRules('layer', (layer) => {
    if (layer.params !== 'utilities') return;
    utilities += layer.toString();
    dropUnused(layer, code);
  });
  return { first: root.toString(), utilities };
}
