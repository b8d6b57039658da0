import { expectRows } from './support/club.ts';
import {
  alert,
  button,
  dialog,
  link,
  startGame,
  TWELVE,
  throwAll,
  thrower,
} from './support/play.ts';
import { copyFromShare, otherPhone } from './support/sharing.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  create,
  expectDue,
  fillIn,
  fixtureOf,
  fixtures,
  matchButton,
  moreFor,
  openTab,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const SIX = 'Aino, Ben, Cai, Dan, Eeva, Finn';
const IN_THREES = { Rounds: 1, 'Most sides in a heat': 3 };
/** The first of three sides wins, and the others have 8 and 4. */
const FIRST_OF_THREE_WINS = '12 2 1 12 2 1 12 2 1 12 2 1 2';

test('14 players make heats of 4, 4, 3 and 3, and one who is absent is left out', async ({
  page,
}) => {
  await create(page, 'Heats', [...TWELVE, 'Maya', 'Noor']);
  const sizes = () =>
    fixtures(page).evaluateAll((cards) =>
      cards.map((card) => card.querySelectorAll('input').length),
    );
  await expect.poll(sizes).toEqual([4, 4, 3, 3]);
  await moreFor(page, 'Noor', 'Absent', 'Noor');
  await expect.poll(sizes).toEqual([3, 4, 3, 3]);
  await button(page, 'Undo').press('Enter');
  await expect.poll(sizes).toEqual([4, 4, 3, 3]);
});

test('heats are typed or scored live, lead to a final heat, and can be corrected', async ({
  page,
}) => {
  await create(page, 'Heats', SIX, IN_THREES);
  await expectDue(page, ['Aino v Dan v Eeva', 'Ben v Cai v Finn']);
  await button(fixtureOf(page, 'Aino'), 'Score live').press('Enter');
  await expect(thrower(page)).toContainText('Aino');
  await throwAll(page, FIRST_OF_THREE_WINS);
  await link(page, 'Back to Open').press('Enter');

  // The others went out, so the last one left wins on fewer points.
  const second = fixtureOf(page, 'Ben');
  await fillIn(second, { Ben: 30, Cai: 9, Finn: 20 });
  await second.getByRole('switch', { name: 'The lower score won' }).check();
  await second.getByRole('radio', { name: 'Finn' }).check();
  await button(second, 'Save').press('Enter');
  await expectDue(page, ['Aino v Ben v Finn']);

  await typeScores(fixtures(page), [40, 12, 40]);
  await expect(page.getByRole('radio')).toHaveCount(2);
  await typeScores(fixtures(page), [40, 12, 50]);
  await expect(champion(page)).toHaveText('Finn');
  await expectRows(page, 'Final ranking', ['Finn', 'Aino', 'Ben', 'Cai', 'Dan', 'Eeva'], 1, 2);

  await openTab(page, 'Rounds');
  await matchButton(page, 'Ben', 'Cai').first().press('Enter');
  await typeScores(page.getByRole('dialog'), [30, 50, 20]);
  await expect(voidWarning(page)).toContainText('Final heat');
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await openTab(page, 'Play');
  await expectDue(page, ['Aino v Cai v Ben']);
});

test('a heat that was scored under other names comes in by its link', async ({
  page,
  browser,
  baseURL,
}) => {
  const court = await otherPhone(browser, baseURL);
  await startGame(court, ['Red', 'Blue', 'Green'], baseURL);
  await throwAll(court, FIRST_OF_THREE_WINS);
  await dialog(court, 'Red wins')
    .getByRole('button', { name: /^Share/ })
    .press('Enter');
  const address = await copyFromShare(court);

  await create(page, 'Heats', 'Aino, Ben, Cai', {
    Rounds: 1,
    'After the heats': 'The table decides',
  });
  await moreFor(page, 'Aino', 'From a link');
  await page.getByRole('textbox').fill(address);
  await button(page, 'Use as the result').press('Enter');
  const pick = (who, side) =>
    page.getByRole('group', { name: who }).getByRole('radio', { name: side }).check();
  await pick('Aino', 'Blue · 8');
  await pick('Ben', 'Green · 4');
  await button(page, 'Use as the result').press('Enter');
  await expect(champion(page)).toHaveText('Cai');
  await expectRows(page, 'Standings', ['Cai', 'Aino', 'Ben'], 1, 2);
});

test('a game of two sides has no heats, and the form says so', async ({ page }) => {
  await page.goto('tournaments/new');
  await fillIn(page, { Name: 'Open', Format: 'Heats', Game: 'Köçürme', Entrants: 'A\nB\nC' });
  await button(page, 'Create').press('Enter');
  await expect(alert(page, 'is played by two sides, so it has no heats')).toBeVisible();
});
