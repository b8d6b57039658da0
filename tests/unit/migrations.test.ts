import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT, MIGRATIONS, upgrade } from '../../src/formats/version.ts';

const step = (name) => (kind, record) => ({ steps: [...record.steps, `${kind} ${name}`] });
const STEPS = [step('1 to 2'), step('2 to 3')];

test.each([
  [1, ['match 1 to 2', 'match 2 to 3']],
  [2, ['match 2 to 3']],
  [3, []],
])('format %i goes through %j', (format, steps) => {
  const raw = { format, steps: [] };
  expect(upgrade('match', raw, STEPS)).toEqual({ ok: true, value: { steps } });
  expect(raw).toEqual({ format, steps: [] });
});

test('a format past the last step is newer', () => {
  expect(upgrade('match', { format: 4 }, STEPS)).toEqual({ ok: false, code: 'newer' });
});

test.each([undefined, 0, -1, 1.5, '1', Number.NaN])('the format %j is damage', (format) => {
  expect(upgrade('match', { format, steps: [] }, STEPS)).toEqual({ ok: false, code: 'damaged' });
});

test('a record that makes a step throw is damaged', () => {
  expect(upgrade('match', { format: 1 }, STEPS)).toEqual({ ok: false, code: 'damaged' });
});

test('every format after the first has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

test.each(Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`))(
  'tests/fixtures/%s exists',
  (folder) => {
    expect(existsSync(new URL(`../fixtures/${folder}`, import.meta.url))).toBe(true);
  },
);
