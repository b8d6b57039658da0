import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION, upgrade } from '../../../../src/domain/records/version.ts';

const STEPS = [(record) => ({ steps: [...record.steps, '1 to 2'] })];

test.each([
  [1, ['1 to 2']],
  [2, []],
])('format %i goes through %j', (format, steps) => {
  const raw = { format, steps: [] };
  expect(upgrade(raw, STEPS)).toEqual({ ok: true, value: { steps } });
  expect(raw).toEqual({ format, steps: [] });
});

test('a later format is newer', () => {
  expect(upgrade({ format: FORMAT_VERSION + 1 }, STEPS)).toEqual({ ok: false, code: 'newer' });
});

test.each([undefined, 0, -1, 1.5, '1', Number.NaN])('the format %j is damage', (format) => {
  expect(upgrade({ format, steps: [] }, STEPS)).toEqual({ ok: false, code: 'damaged' });
});

test('a record that makes a step throw is damaged', () => {
  expect(upgrade({ format: 1 }, STEPS)).toEqual({ ok: false, code: 'damaged' });
});

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => `format-${index + 1}`))(
  'tests/fixtures/%s exists',
  (folder) => {
    expect(existsSync(`tests/fixtures/${folder}`)).toBe(true);
  },
);
