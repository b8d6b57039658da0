import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/i18n/language.ts';

const importsOf = (language: string): string[] =>
  [
    ...readFileSync(`src/i18n/${language}/shell.ts`, 'utf8').matchAll(
      /^import (?!type)[^']+'(.+)'/gm,
    ),
  ].map(([, path = '']) => path);

// Anything else is in a chunk of its own or a shared one, for which the first paint would wait.
test.each(LANGUAGES)('the lobby’s text in %s imports only what the English does', (language) => {
  expect(importsOf('en')).toEqual(expect.arrayContaining(importsOf(language)));
});
