import { field, resultRows } from './support/club.ts';
import { downloadFrom, restore } from './support/files.ts';
import {
  button,
  dialog,
  endSession,
  heading,
  items,
  link,
  results,
  status,
  throwAll,
  thrower,
  visit,
} from './support/play.ts';
import { cardImage, copyFromShare, otherPhone, saveShared } from './support/sharing.ts';
import { choose, commit, GENERAL, undoImport } from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  create,
  enter,
  expectDue,
  fixtureOf,
  matchButton,
  openTab,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const FOUR = 'Aino, Ben, Cai, Dan';

async function agreeToVoid(page, matches) {
  await expect(voidWarning(page).getByRole('listitem')).toHaveText(matches);
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await expect(voidWarning(page)).toBeHidden();
}

test('a restored backup that changes a semi-final says first that it voids the final', async ({
  page,
}) => {
  await create(page, 'Single elimination', FOUR);
  await enter(page, 'Aino 50-11 Dan, Ben 50-10 Cai, Aino 50-10 Ben');
  const address = page.url();
  await page.goto('settings');
  const backup = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  const { events } = backup.matches.find((match) => match.events[1].outcome.scores[1] === 11);
  events.push({ ...events[1], outcome: { places: [2, 1], scores: [11, 50] } });

  await restore(page, backup);
  await agreeToVoid(page, ['Aino v Ben Open · Final · 50–10']);
  await expect(status(page, 'Restored')).toBeVisible();
  await page.goto(address);
  await expectDue(page, ['Dan v Ben']);
});

test('of two results for one match, the organiser keeps one', async ({ page }) => {
  await create(page, 'Round robin', 'Aino, Ben');
  await enter(page, 'Aino 50-11 Ben');
  const address = page.url();
  await page.goto('settings');
  const backup = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  const [theirs] = backup.matches;
  theirs.id = 'zzzzzzzzzzzz';
  theirs.events[1].outcome = { places: [2, 1], scores: [11, 50] };
  await restore(page, backup);
  await expect(status(page, 'Restored')).toBeVisible();

  await page.goto(address);
  await expect(results(page)).toHaveText([/^Counts now.*Aino\s50/, /^Not counted.*Aino\s11/]);
  await button(results(page).last(), 'Keep this').press('Enter');
  await agreeToVoid(page, [/^Aino v Ben .* 50–11$/]);
  await expect(champion(page)).toHaveText('Ben');
  await expect(results(page)).toHaveCount(0);
});

test('an undone import says first which matches were built on its results', async ({ page }) => {
  await create(page, 'Single elimination', FOUR);
  const address = page.url();
  await page.goto('import');
  await choose(page, [GENERAL, 'Aino,50,Dan,10', 'Ben,50,Cai,10']);
  await field(page, 'Into tournament').selectOption({ index: 1 });
  await commit(page, 'Imported 2 matches');
  await page.goto(address);
  await enter(page, 'Aino 50-10 Ben');

  await page.goto('import');
  await undoImport(page);
  await agreeToVoid(page, ['Aino v Ben Open · Final · 50–10']);
  await expect(status(page, 'The import was undone')).toBeVisible();
});

test('a game that is finished after its walkover says first what it voids', async ({ page }) => {
  await create(page, 'Single elimination', FOUR);
  const address = page.url();
  await button(fixtureOf(page, 'Aino'), 'Score live').press('Enter');
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, '12 1 12 1 12 1 12 1');
  const game = page.url();
  await button(page, 'Leave').press('Enter');
  await button(page, 'Keep for later').press('Enter');
  await openTab(page, 'Entrants');
  await page.getByRole('button', { name: /^1 Aino / }).press('Enter');
  await page.getByRole('button', { name: /^Withdraw/ }).press('Enter');
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await openTab(page, 'Play');
  await enter(page, 'Ben 50-10 Cai, Dan 50-10 Ben');

  await page.goto(game);
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, '2');
  await agreeToVoid(page, ['Dan v Ben Open · Final · 50–10']);
  await button(dialog(page, 'Aino wins'), 'Undo').press('Enter');
  await agreeToVoid(page, [/^Aino v Dan/]);
  await expect(thrower(page)).toContainText('Aino');
  await page.goto(address);
  await button(fixtureOf(page, 'Dan'), 'Restore').press('Enter');
  await expect(champion(page)).toHaveText('Dan');
});

test('a void match is marked wherever it is shown or sent', async ({ page, browser }) => {
  await create(page, 'Single elimination', FOUR);
  await enter(page, 'Aino 50-10 Dan, Ben 50-10 Cai, Aino 50-10 Ben');
  await matchButton(page, 'Aino', 'Dan').first().press('Enter');
  await typeScores(page.getByRole('dialog'), [10, 50]);
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await expectDue(page, ['Dan v Ben']);

  await visit(page, 'History');
  await expect(items(page, 'Wins').filter({ hasText: 'Aino' })).toContainText('0 wins 1 game');
  await expect(results(page).filter({ hasText: 'Result cancelled' })).toContainText('unrated');
  await button(page, 'Share').press('Enter');
  const text = await copyFromShare(page, 'Copy text');
  expect(text).toContain('Ben: 1 of 1 wins');
  expect(text).not.toContain('Aino wins');

  await page.reload();
  await link(results(page).filter({ hasText: 'Result cancelled' }), 'Open').press('Enter');
  await expect(heading(page, 'Result cancelled')).toBeVisible();
  await button(page, 'Share').press('Enter');
  await expect(cardImage(page)).toHaveAccessibleName(/Result cancelled/);
  const other = await otherPhone(browser, await copyFromShare(page));
  await expect(heading(other, 'Result cancelled').first()).toBeVisible();
  await saveShared(other);
  await other.goto(new URL('/club/results', other.url()).href);
  await expect(resultRows(other)).toContainText('Cancelled');

  await page.goto('history');
  await endSession(page);
  await page.goto('history/past');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(
    /(Ben|Dan) and (Ben|Dan): 1 win/,
  );
});
