import { expect, test } from 'vitest';
import { erasureOf } from '../../../../src/domain/records/erasure.ts';

test.each([
  ['Aino Aho', 'AINO & Ben', true],
  ['Aino Aho', 'Aho/Berg', true],
  ['Aino Aho', 'Ainon joukkue', true],
  ['Al B.', 'Team Alpha B', false],
  ['Ben', 'Ruben & Cai', false],
  ['愛乃', 'チーム愛乃組', true],
  ['C++ (x', 'c++ (x & Ben', true],
  ['🦊', 'Foxes', false],
])('the name %s in the text %s: %s', (name, text, isMentioned) => {
  expect(erasureOf(['a'], [name], 'Former player').mentions(text)).toBe(isMentioned);
});
