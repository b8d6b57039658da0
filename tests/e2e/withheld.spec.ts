import { table } from './support/club.ts';
import { readDatabase } from './support/database.ts';
import { restore } from './support/files.ts';
import {
  fixtureText,
  openSaved,
  savedDatabase,
  savedTournament,
  savedTournaments,
} from './support/fixtures.ts';
import { button, items, results, status } from './support/play.ts';
import { expect, test } from './support/test.ts';

const ID = savedTournament('Thursday Swiss').split('/')[1];
const withheld = (page) => status(page, 'cannot tell which of its games count');

test('a damaged tournament withholds what depends on it, until a backup brings it back', async ({
  page,
}) => {
  const records = savedTournaments();
  const { id, events } = Object.values(records).find(
    ({ events }) => events[0].setup?.fixture?.tournament === ID,
  );
  const { game, sides } = events[0].setup;
  const { index } = savedDatabase();
  index.session.matches.push(id);
  const rankings = `club?game=${game}`;
  await openSaved(page, rankings, { ...records, index, [`tournament:${ID}`]: { format: 1 } });
  await button(page, 'Dismiss').click();
  await expect.poll(async () => (await readDatabase(page)).index.damaged).toEqual([]);

  for (const [address, figures] of [
    [rankings, table(page, 'Rankings')],
    [`club/players/${sides[0][0]}?game=${game}`, page.getByText('Win rate')],
    ['club/players', page.getByRole('columnheader', { name: 'Games' })],
    ['export', page.getByRole('button', { name: /^Matches/ })],
    ['history', items(page, 'Wins').or(button(page, 'Share'))],
  ]) {
    await page.goto(address);
    await expect(withheld(page), address).toBeVisible();
    await expect(figures, address).toHaveCount(0);
  }
  await expect(results(page).first()).toBeVisible();

  await page.goto('settings');
  await restore(page, fixtureText('format-1/tournaments.json'));
  await expect(page.getByText(/^Restored/)).toBeVisible();
  await page.goto(rankings);
  await expect(table(page, 'Rankings')).toBeVisible();
  await expect(withheld(page)).toBeHidden();
});
