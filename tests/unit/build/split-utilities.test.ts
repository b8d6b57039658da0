import { expect, test } from 'vitest';
import { splitUtilities } from '../../../src/build/split-utilities.ts';

const layer = (rules: string): string => `@layer utilities{${rules}}`;

test.each([
  ['.p-1{padding:1px}', 'flex p-1', true],
  ['.p-1{padding:1px}', 'gap-1 p-10 sm:p-1', false],
  ['.p-1,.p-2{padding:1px}', 'p-2', true],
  [String.raw`.w-\[calc\(1\.5rem\+2\%\)\]{width:1px}`, '`w-[calc(1.5rem+2%)]`', true],
  [String.raw`:is(.\*\:grow>*){flex-grow:1}`, '"*:grow"', true],
  [String.raw`@media (min-width:96rem){.\32 xl\:flex{display:flex}}`, '2xl:flex', true],
  [String.raw`@media (min-width:40rem){.sm\:flex{display:flex}}`, 'flex', false],
])('%s, for the code %s, is in the page: %s', (rule, code, isKept) => {
  expect(splitUtilities(`html{color:red}${layer(rule)}`, code)).toEqual({
    first: `html{color:red}${isKept ? layer(rule) : ''}`,
    utilities: layer(rule),
  });
});
