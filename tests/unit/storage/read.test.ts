import { expect, test } from 'vitest';
import { withFormatVersion } from '../../../src/domain/records/version.ts';
import { parseStored } from '../../../src/storage/read.ts';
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
