import { expect, test } from 'vitest';
import { ColourDealer, withColours } from '../../../../src/domain/core/colours.ts';
import { newPlayer } from '../../../../src/domain/core/find-player.ts';
import { HUES, lookFromName } from '../../../../src/domain/core/look.ts';
import { lookOf, mergePlayer, personOf } from '../../../../src/domain/core/player.ts';
import { can } from '../../../../src/domain/records/can.ts';
import { mergeRecord } from '../../../../src/domain/records/changes.ts';
import { parsePlayer } from '../../../../src/domain/records/schemas/player.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { byId, player, renamed, withEvent } from '../../support/players.ts';

const hueOf = (one) => lookOf(one).hue;
const NAME_HUE = lookFromName('Aino').hue;

/** Their names all give one hue. */
const namesakes = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => player(`p${from + at}`, 'Aino', from + at));

const dealt = (one) => withColours(byId(player('first', 'Aino', 0)), [one]).at(-1);

test('old and new players get twelve colours, and the next twelve get each once more', () => {
  const first = withColours(byId(...namesakes(5)), namesakes(7, 5));
  expect(first.map(hueOf).toSorted()).toEqual(HUES.toSorted());
  const second = withColours(byId(...first), namesakes(12, 12));
  expect(second.map(hueOf).toSorted()).toEqual(HUES.toSorted());
});

test('the oldest keeps the colour that they had, unless somebody was given it', () => {
  const old = namesakes(2).toReversed();
  const [oldest] = new ColourDealer(byId(...old)).caughtUp;
  expect([oldest.id, hueOf(oldest)]).toEqual(['p0', NAME_HUE]);
  const given = newPlayer('given', 'Ben', 50, { hue: NAME_HUE });
  expect(new ColourDealer(byId(...old, given)).caughtUp.map(hueOf)).not.toContain(NAME_HUE);
});

test('a colour is dealt once, and lasts through a rename and storage', () => {
  const one = dealt(player('a', 'Aino'));
  const stored = parsePlayer(withFormatVersion(renamed(one, 'Ben'))).value;
  expect(hueOf(stored)).toBe(hueOf(one));
  expect(new ColourDealer(byId(stored, newPlayer('b', 'Cy', 0, lookOf(one)))).caughtUp).toEqual([]);
});

test('a deleted or merged player frees their colour', () => {
  const holder = newPlayer('a', 'Ben', 0, { hue: NAME_HUE });
  const other = newPlayer('b', 'Cy', 0, { hue: 7 });
  for (const change of [{ type: 'deleted' }, { type: 'merged', into: 'b' }]) {
    const known = byId(withEvent(holder, change), other);
    expect(withColours(known, namesakes(1)).map(hueOf)).toEqual([NAME_HUE]);
  }
});

test.each([
  ['chosen', withEvent(player('a', 'Aino'), { type: 'styled', look: { hue: 7, emoji: '🦊' } })],
  ['made with', newPlayer('a', 'Aino', 100, { hue: 7 })],
])('a dealt colour yields to one that was %s on another device', (_, theirs) => {
  const ours = dealt(player('a', 'Aino'));
  expect(lookOf(mergePlayer(ours, theirs))).toEqual(lookOf(theirs));
  expect(lookOf(mergePlayer(theirs, ours))).toEqual(lookOf(theirs));
});

test('a dealt colour is no edit: it needs no organiser, and does not outweigh a rename', () => {
  const plain = player('a', 'Aino');
  const context = { record: plain, result: null, now: 0 };
  expect(can({ role: 'member', id: 'm' }, mergeRecord('player', dealt(plain)), context)).toBe(true);
  const known = byId(
    withEvent(dealt(plain), { type: 'merged', into: 'b' }),
    withEvent(renamed(player('b', 'Aino'), 'Aino K'), { type: 'merged', into: 'a' }),
  );
  expect(personOf(known, 'a').id).toBe('b');
});

test('a seat gives up a colour that a player has, while there is one to spare', () => {
  const confirmed = (count) => {
    const known = HUES.slice(0, count).map((hue) => newPlayer(`p${hue}`, 'Ben', 0, { hue }));
    return new ColourDealer(byId(...known)).confirm({ hue: HUES[3] }).hue;
  };
  expect([3, 11, 12].map(confirmed)).toEqual([HUES[3], HUES[11], HUES[3]]);
});
