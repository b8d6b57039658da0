import { expect, test, vi } from 'vitest';
import { checkName, initials } from '../../../src/domain/core/names.ts';
import { describe } from '../../../src/games/molkky/ui/words.ts';
import { isolate } from '../../../src/i18n/isolate.ts';
import { matchText } from '../../../src/i18n/play.ts';
import { play } from '../support/molkky.ts';
import { translate } from '../support/translate.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

const visible = (text) => text.replaceAll('\u2068', '[').replaceAll('\u2069', ']');

test.each([
  ['Aino', 'Aino'],
  ['田中 🎯', '田中 🎯'],
  ['דנה', '[דנה]'],
  ['ليلى 2', '[ليلى 2]'],
  ['\u2068דנה\u2069 wins', '[דנה] wins'],
])('%s is shown as %s', (text, shown) => {
  expect(visible(isolate(text))).toBe(shown);
});

test('an isolated name has the same initials, and is stored without the marks', () => {
  expect(initials(isolate('דנה כהן'))).toBe('דכ');
  expect(checkName(isolate('דנה'), []).value).toBe('דנה');
});

test('sentences isolate each name once, in English and in a translation', async () => {
  const sides = ['דנה', 'Ben'].map((name) => ({ name, players: [name] }));
  const words = () =>
    [
      describe(play('11 1 11').steps.at(-1), sides),
      matchText.wins(matchText.team(['דנה', 'ليلى'])),
      matchText.wins('Ben'),
    ].map(visible);
  const english = words();
  expect(english).toEqual([
    '[דנה] +11 → 22',
    expect.stringMatching(/^\[דנה\] & \[ليلى\] wins?$/),
    'Ben wins',
  ]);
  await translate('fr');
  expect(words()).not.toEqual(english);
  expect(words()[1]).toContain('[דנה] & [ليلى]');
});
