import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePlayer } from '../../../../src/domain/records/schemas/player.ts';
import { FORMAT_VERSION, withFormatVersion } from '../../../../src/domain/records/version.ts';
import { EMPTY_INDEX } from '../../../../src/storage/device/index-state.ts';
import { parseIndex, parseSession } from '../../../../src/storage/device/schemas.ts';
import { mutationOf, withValueAt } from '../../support/arbitraries.ts';
import { player, renamed } from '../../support/players.ts';

const DAMAGED = { ok: false, code: 'damaged' };
const NEWER = { ok: false, code: 'newer' };

const anna = renamed(player('a', 'Anna'), 'Annie');
const session = { id: 's1', startedAt: 1, lastPlayedAt: 2, matches: ['m1'] };
const index = {
  ...EMPTY_INDEX,
  session,
  ended: [{ session, erase: true }],
  roster: [{ id: 'a', name: 'Anna' }],
  lastScores: [[['a'], 50]],
};

describe.each([
  ['a player', parsePlayer, anna],
  ['a play session', parseSession, session],
  ['the index', parseIndex, index],
])('%s', (_kind, parse, record) => {
  test('is read back', () => {
    expect(parse(withFormatVersion(record))).toEqual({ ok: true, value: record });
  });

  test('in a later format is newer', () => {
    expect(parse({ ...record, format: FORMAT_VERSION + 1 })).toEqual(NEWER);
  });

  test.each(Object.keys(record))('with a wrong %s is damaged', (field) => {
    expect(parse(withFormatVersion({ ...record, [field]: [0.5] }))).toEqual(DAMAGED);
  });

  test('never throws, however it is changed', () => {
    fc.assert(
      fc.property(fc.oneof(mutationOf(withFormatVersion(record)), fc.anything()), (raw) => {
        expect(() => parse(raw)).not.toThrow();
      }),
    );
  });
});

test.each([
  ['an unknown event', ['events', 1, 'type'], 'knighted', NEWER],
  ['no creation', ['events', 0, 'type'], 'renamed', DAMAGED],
  ['an empty name', ['events', 0, 'name'], '', DAMAGED],
])('a player with %s is refused', (_what, path, value, refusal) => {
  expect(parsePlayer(withValueAt(withFormatVersion(anna), path, value))).toEqual(refusal);
});

test('the index keeps fields that a later release added', () => {
  expect(parseIndex(withFormatVersion({ ...index, weather: 'sun' })).value.weather).toBe('sun');
});
