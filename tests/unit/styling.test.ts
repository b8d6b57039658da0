// The styling rule, which CONTRIBUTING.md explains.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const files = readdirSync('src', { recursive: true }).map((file) => file.replaceAll('\\', '/'));
const read = (file) => readFileSync(`src/${file}`, 'utf8').replace(/\/\*.*?\*\//gs, '');
const sheets = files.filter((file) => file.endsWith('.css'));
const css = sheets.map(read).join('\n');

/** Whose geometry is kept together, plain rules and all. */
const DRAWINGS = /^(components\/charts|games|screens\/game)\//;

/** The classes of `sheet` that are one list of declarations, and occur nowhere else in `all`. */
function plainClasses(sheet, all) {
  return [...sheet.matchAll(/^\.([\w-]+) \{[^{}]*\}/gm)]
    .map(([, name]) => name)
    .filter((name) => all.split(new RegExp(`\\.${name}(?![\\w-])`)).length === 2);
}

test('a class that only styles its own element is written as utilities', () => {
  const sample = '.a { gap: 0; }\n.b { > p { gap: 0; } }\n.c { gap: 0; }\n.c:hover { gap: 1px; }';
  expect(plainClasses(sample, sample)).toEqual(['a']);
  const others = sheets.filter((file) => !DRAWINGS.test(file));
  expect(others.flatMap((file) => plainClasses(read(file), css))).toEqual([]);
});

test('every class of a stylesheet is used', () => {
  const code = files.filter((file) => /\.tsx?$/.test(file)).map(read);
  const words = new Set(code.flatMap((text) => text.match(/[\w-]+/g) ?? []));
  const classes = [...css.matchAll(/\.([a-z][\w-]*)(?=[^{};]*\{)/g)].map(([, name]) => name);
  expect(classes.length).toBeGreaterThan(0);
  expect(classes.filter((name) => !words.has(name))).toEqual([]);
});
