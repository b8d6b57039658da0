import { expect } from '@playwright/test';
import { readDatabase, withPrefix } from './database.ts';
import { fixtureText } from './fixtures.ts';
import { button, dialog, heading, items, key, link } from './play.ts';

export const practiceBackup = () => JSON.parse(fixtureText('format-2/practice.json'));

/** Aino's attempts at each drill, and one that is nobody's, as database records. */
export function savedPractice() {
  const { players, practice } = practiceBackup();
  const stored = (kind) => (record) => [`${kind}:${record.id}`, { format: 2, ...record }];
  return Object.fromEntries([
    ...players.map(stored('player')),
    ...practice.map(stored('practice')),
  ]);
}

export const expectScore = (page, score) =>
  expect(page.getByTestId('score')).toHaveText([String(score)]);

export async function startDrill(page, name = 'Fewest throws to 50', score = 0) {
  await button(page, name).click();
  await expectScore(page, score);
}

export async function pickThrower(page, name) {
  await page.getByRole('button', { name: /^Player:/ }).click();
  await button(dialog(page, 'Who is practising?'), name).click();
}

/** The points that each stored attempt holds. */
export function expectAttempts(page, attempts) {
  const read = async () =>
    Object.values(withPrefix(await readDatabase(page), 'practice:')).map(({ events }) =>
      events.flatMap(({ entry }) => entry?.points ?? []).join(' '),
    );
  return expect.poll(read).toEqual(attempts);
}

const AINOS_FINISH = 'practice?drill=finishing&need=7&player=aino';

export const PRACTICE_SCREENS = [
  ['practice', 'practice', (page) => link(page, 'Continue')],
  ['who practises', null, (page) => dialog(page, 'Who is practising?'), 'Player: No name'],
  ['finishing', AINOS_FINISH, (page) => key(page, 7)],
  ['hit or miss', 'practice/throw/order', (page) => button(page, 'Hit')],
  [
    'against the ghost',
    'practice/throw/new?drill=ghost',
    (page) => page.getByTestId('ghost-score'),
  ],
  ['personal best', 'practice/throw/best', (page) => button(page, 'Again')],
  ['practice progress', 'practice/progress/fifty', (page) => items(page, 'Attempts').first()],
  ['hit rates', 'practice', (page) => heading(page, 'Hit rate by pin')],
  ['pin and distance', null, (page) => dialog(page, 'One pin'), 'One pin'],
];
