import { expect, test } from 'vitest';
import { withFormatVersion } from '../../../src/domain/records/version.ts';
import { LONG_TIMEOUT_MS } from '../../../src/storage/database.ts';
import { parseStored, readStored } from '../../../src/storage/read.ts';
import { play, rulesFor } from '../support/molkky.ts';

const { match } = play('5', { id: 'm1' });

test('a stored match is read under its own id', () => {
  expect(parseStored('match', 'm1', withFormatVersion(match), rulesFor)).toEqual({
    ok: true,
    value: match,
  });
});

test.each([
  ['another match’s record', withFormatVersion({ ...match, id: 'm2' })],
  ['text that is cut off', JSON.stringify(withFormatVersion(match)).slice(0, 20)],
  ['null', null],
])('%s in the place of a match is damage', (_what, raw) => {
  expect(parseStored('match', 'm1', raw, rulesFor)).toEqual({ ok: false, code: 'damaged' });
});

test.each([
  ['match', LONG_TIMEOUT_MS],
  ['practice', LONG_TIMEOUT_MS],
  ['player', undefined],
])('only a kind that can grow large is given long to be read: %s', async (kind, expected) => {
  const database = { transact: async (_mode, _work, timeoutMs) => timeoutMs };
  expect(await readStored(database, kind)).toBe(expected);
});
