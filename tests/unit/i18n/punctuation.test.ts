import { expect, test, vi } from 'vitest';
import * as kocurme from '../../../src/games/kocurme/ui/words.ts';
import * as molkky from '../../../src/games/molkky/ui/words.ts';
import { play as sow } from '../support/kocurme.ts';
import { play } from '../support/molkky.ts';
import { translate } from '../support/translate.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

const SIDES = ['A', 'B'].map((name) => ({ name, players: [name] }));

test('the parts of a move are joined with the marks of the language', async () => {
  const extraMove = sow('3').steps.at(-1);
  const lostThrow = play('W:B 5', { options: { competition: true } }).steps.at(-1);
  const words = () => [
    kocurme.describe(extraMove, SIDES),
    molkky.describe(lostThrow, SIDES),
    molkky.speak(lostThrow, SIDES),
  ];
  expect(words()).toMatchInlineSnapshot(`
    [
      "A played pit 4, and moves again",
      "A +5 → 5. B lost a throw",
      "A, 5. Total 5. B lost a throw",
    ]
  `);
  await translate('ja');
  expect(words()).toMatchInlineSnapshot(`
    [
      "Aが穴4を選択、もう1手",
      "A +5 → 5。Bは1回休み",
      "A、5。合計5点。Bは1回休み",
    ]
  `);
});
