import { expect, test } from 'vitest';
import { moved, shuffled } from '../../../../src/domain/core/order.ts';

test('each way the dice can fall gives another order', () => {
  const rolls = [0, 0.4, 0.9].flatMap((first) => [0, 0.9].map((second) => [first, second, 0]));
  const orders = rolls.map((roll) => shuffled([...'abc'], () => roll.shift()).join(''));
  expect(orders.sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test.each([
  [0, 2, 'bcad'],
  [3, 0, 'dabc'],
  [1, 1, 'abcd'],
])('moving from %i to %i gives %s', (from, to, order) => {
  expect(moved([...'abcd'], from, to).join('')).toBe(order);
});
