import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** From the top. A file may import from its own layer and from those below. */
const LAYERS = [
  /^app\//,
  /^screens\//,
  /^games\/(?!\w+\/rules\/)/,
  /^(components|store)\//,
  /^sync\//,
  /^(storage|platform)\//,
  /^games\/\w+\/rules\//,
  /^domain\/formats\//,
  /^domain\/records\//,
  /^domain\/seasons\//,
  /^domain\/tournaments\//,
  /^domain\/club\//,
  /^domain\/core\//,
];
const UI_LAYERS = 4;

const layerOf = (file) => LAYERS.findIndex((layer) => layer.test(file));
const gameOf = (file) => /^games\/(?!common\/)(\w+)\//.exec(file)?.[1];

function isAllowed(from, to) {
  if (from.startsWith('build/')) return to.startsWith('build/');
  if (from.startsWith('cli/')) return /^(cli|server)\//.test(to);
  if (from.startsWith('server/')) return /^(server|domain|i18n|games\/\w+\/rules)\//.test(to);
  if (to.startsWith('i18n/')) return layerOf(from) < UI_LAYERS;
  // Text may name the codes that it puts into words, and the limits that it quotes.
  if (from.startsWith('i18n/')) return to.startsWith('domain/');
  // Only the registry knows the games by name.
  if (gameOf(to))
    return (
      (gameOf(from) === gameOf(to) || from === 'games/registry.ts') && layerOf(from) <= layerOf(to)
    );
  return layerOf(from) >= 0 && layerOf(from) <= layerOf(to);
}

const files = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file));

const imports = files.flatMap((from) =>
  [
    ...readFileSync(`src/${from}`, 'utf8').matchAll(
      /(?:from |import ?\(?|URL\()'(\.[^']+\.tsx?)'/g,
    ),
  ].map(([, path]) => [from, posix.join(posix.dirname(from), path)]),
);

test.each([
  ['screens/game/Game.tsx', 'domain/core/fold.ts', true],
  ['domain/core/fold.ts', 'store/play.ts', false],
  ['domain/club/elo.ts', 'domain/tournaments/view.ts', false],
  ['domain/records/kinds.ts', 'domain/formats/backup.ts', false],
  ['store/play.ts', 'games/registry.ts', false],
  ['store/play.ts', 'server/config.ts', false],
  ['server/api.ts', 'storage/commit.ts', false],
  ['domain/club/elo.ts', 'i18n/club.ts', false],
  ['i18n/en/club.ts', 'store/state.ts', false],
  ['screens/game/Game.tsx', 'games/molkky/rules/state.ts', false],
  ['games/euchre/ui/Pad.tsx', 'games/molkky/ui/Pad.tsx', false],
  ['games/euchre/rules/state.ts', 'games/euchre/ui/Pad.tsx', false],
])('%s may import %s: %s', (from, to, allowed) => {
  expect(isAllowed(from, to)).toBe(allowed);
});

test('imports run one way', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(
    imports.filter(([from, to]) => !isAllowed(from, to)).map((pair) => pair.join(' → ')),
  ).toEqual([]);
});

/** What is left once every file that imports nothing, or that nothing imports, has been taken away. */
function inCycles(edges) {
  const [importing, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const left = edges.filter(([from, to]) => imported.has(from) && importing.has(to));
  return left.length === edges.length ? left.map((edge) => edge.join(' → ')) : inCycles(left);
}

test('no import closes a cycle, not even a type or a dynamic one', () => {
  expect(inCycles(['ab', 'bc', 'cb', 'cd'].map((edge) => [...edge]))).toEqual(['b → c', 'c → b']);
  expect(inCycles(imports)).toEqual([]);
});

test('every source file is imported by another, or is an entry point', () => {
  const imported = new Set(imports.map(([, to]) => to));
  expect(
    files.filter((file) => !imported.has(file) && !/^(build|i18n\/(?!en)\w\w)\//.test(file)).sort(),
  ).toEqual(['app/main.tsx', 'cli/main.ts']);
});
