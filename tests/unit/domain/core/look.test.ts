import { expect, test } from 'vitest';
import { newPlayer } from '../../../../src/domain/core/find-player.ts';
import { freeHue, HUES, lookFromName } from '../../../../src/domain/core/look.ts';
import { lookOf, mergePlayer } from '../../../../src/domain/core/player.ts';
import { playersAsShown } from '../../../../src/domain/records/link-contents.ts';
import { parsePlayer } from '../../../../src/domain/records/schemas/player.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { byId, player, renamed, withEvent } from '../../support/players.ts';

const PHOTO = 'data:image/jpeg;base64,AAAA';
const styled = (look) => withEvent(player('a', 'Aino'), { type: 'styled', look });

test('twelve people get twelve colours, and a colour that nobody has yet comes first', () => {
  const looks = [];
  while (looks.length < 12) looks.push({ hue: freeHue(looks, [{ hue: HUES[0] }]) });
  expect(looks.map(({ hue }) => hue)).toEqual([...HUES.slice(1), HUES[0]]);
});

test('a rename keeps the colour, whether or not one was given', () => {
  expect(lookOf(renamed(player('a', 'Aino'), 'Ben'))).toEqual(lookFromName('Aino'));
  expect(lookOf(renamed(newPlayer('a', 'Aino', 0, { hue: 7 }), 'Ben'))).toEqual({ hue: 7 });
});

test('a link has the colour and the emoji but no photo, and restyles nobody', () => {
  const [sent] = playersAsShown(byId(styled({ hue: 7, emoji: '🦊', photo: PHOTO })), [['a']]);
  expect(lookOf(sent)).toEqual({ hue: 7, emoji: '🦊' });
  expect(JSON.stringify(sent)).not.toContain('base64');
  expect(lookOf(mergePlayer(player('a', 'Aino'), sent))).toEqual(lookFromName('Aino'));
});

test.each([
  [PHOTO, true],
  ['https://example.com/a.jpg', false],
  [`${PHOTO}), url(https://example.com/a.jpg`, false],
  [PHOTO.padEnd(24_001, 'A'), false],
])('a stored photo has to be a small JPEG: case %#', (photo, isRead) => {
  expect(parsePlayer(withFormatVersion(styled({ hue: 7, photo }))).ok).toBe(isRead);
});
