import { pass } from './support/clock.ts';
import { expectRatings, field, resultRows, setPin, table, typePin } from './support/club.ts';
import {
  alert,
  button,
  dialog,
  FIRST_WINS,
  heading,
  items,
  link,
  startGame,
  throwAll,
  thrower,
} from './support/play.ts';
import { copyFromShare, otherPhone, saveShared } from './support/sharing.ts';
import { choose, commit, GENERAL } from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  create,
  enter,
  expectDue,
  fillIn,
  fixtureOf,
  matchButton,
  moreFor,
  openTab,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const FOUR = 'Aino, Ben, Cai, Dan';
const confirmVoid = (page) => button(voidWarning(page), 'Change anyway').press('Enter');
const correct = async (page, home, away, scores) => {
  await matchButton(page, home, away).first().press('Enter');
  await typeScores(page.getByRole('dialog'), scores);
};

async function playLive(page, name, throws = FIRST_WINS) {
  await button(fixtureOf(page, name), 'Score live').press('Enter');
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, throws);
}

async function shareOf(page) {
  await dialog(page, /wins?$/)
    .getByRole('button', { name: /^Share/ })
    .press('Enter');
  return copyFromShare(page);
}

async function pasteResult(page, name, address) {
  await moreFor(page, name, 'From a link');
  await page.getByRole('textbox').fill(address);
  await button(page, 'Use as the result').press('Enter');
}

async function agreeWhoIsWho(page) {
  await expect(page.getByRole('radio', { name: /^Same person/, checked: true })).toHaveCount(2);
  await button(page, 'Continue').press('Enter');
}

test('changing a semi-final after the final voids the final, after a warning', async ({ page }) => {
  await create(page, 'Single elimination', FOUR);
  await enter(page, 'Aino 50-10 Dan, Ben 50-10 Cai, Aino 50-10 Ben');
  const address = page.url();
  await correct(page, 'Aino', 'Dan', [50, 12]);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await correct(page, 'Aino', 'Dan', [12, 50]);
  await expect(voidWarning(page).getByRole('listitem')).toHaveText('Aino v Ben Final · 50–10');
  await button(voidWarning(page), 'Cancel').press('Enter');
  await expect(champion(page)).toHaveText('Aino');
  await button(page, 'Save').press('Enter');
  await confirmVoid(page);
  await expectDue(page, ['Dan v Ben']);

  await page.goto('club');
  await expectRatings(page, ['Ben 1016', 'Dan 1016', 'Aino 984', 'Cai 984']);
  await page.goto(address);
  await enter(page, 'Dan 50-49 Ben');
  await expect(champion(page)).toHaveText('Dan');
  await page.goto('club');
  await table(page, 'Rankings').getByRole('link', { name: 'Dan' }).press('Enter');
  await expect(items(page, 'Tournaments')).toHaveText(
    /Open 1st of 4 · 2–0 · 100 points · .* \+32$/,
  );
});

test('a live game feeds its result back, and its Undo warns of what it voids', async ({ page }) => {
  await create(page, 'Single elimination', FOUR);
  await playLive(page, 'Aino', '12 1');
  await button(page, 'Leave').press('Enter');
  await button(page, 'Keep for later').press('Enter');
  await expect(fixtureOf(page, 'Aino')).toContainText('Live 12–1');
  await button(page, 'Continue').press('Enter');
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, '12 1 12 1 12 1 2');
  await link(page, 'Back to Open').press('Enter');
  await enter(page, 'Ben 50-10 Cai, Aino 50-10 Ben');

  await matchButton(page, 'Aino', 'Dan').press('Enter');
  await link(page, 'Open the game').press('Enter');
  await button(dialog(page, 'Aino wins'), 'Undo').press('Enter');
  await expect(voidWarning(page)).toContainText('Aino v Ben');
  await confirmVoid(page);
  await expect(thrower(page)).toContainText('Aino');
  // The same winner after all, but the final stays void until it is restored.
  await throwAll(page, '2');
  await link(page, 'Back to Open').press('Enter');
  await expect(fixtureOf(page, 'Ben')).toContainText('These two have a cancelled result: 50–10');
  await button(page, 'Restore').press('Enter');
  await expect(champion(page)).toHaveText('Aino');
});

test('the club’s own result form warns too, and removing a result can be undone', async ({
  page,
}) => {
  await create(page, 'Single elimination', FOUR);
  await enter(page, 'Aino 50-10 Dan, Ben 50-10 Cai, Aino 50-10 Ben');
  const address = page.url();
  await page.goto('club/results');
  await resultRows(page).filter({ hasText: 'Dan' }).getByRole('link').last().press('Enter');
  await button(page, /^Delete/).press('Enter');
  await confirmVoid(page);
  await expect(resultRows(page).first()).toContainText('Cancelled');

  await page.goto(address);
  await matchButton(page, 'Ben', 'Cai').first().press('Enter');
  await button(page, 'Remove the result').press('Enter');
  await expectDue(page, ['Aino v Dan', 'Ben v Cai']);
  await button(page, 'Undo').press('Enter');
  await expectDue(page, ['Aino v Dan']);
  await openTab(page, 'Rounds');
  await expect(page.getByText('1 cancelled result')).toBeVisible();
});

test('a game on another phone comes in by its link, once, whichever side threw first', async ({
  page,
  browser,
  baseURL,
}) => {
  const court = await otherPhone(browser, baseURL);
  await startGame(court, ['ben', 'Aino'], baseURL);
  await throwAll(court, FIRST_WINS);
  const address = await shareOf(court);

  await create(page, 'Round robin', 'Aino, Ben', { 'Play each other twice': true });
  await pasteResult(page, 'Aino', 'hello');
  await expect(page.getByRole('alert')).toContainText(/link/);
  await button(page, 'Cancel').press('Enter');
  await pasteResult(page, 'Aino', address);
  await agreeWhoIsWho(page);
  await expect(matchButton(page, 'Aino', '[Bb]en')).toHaveText(/Aino 4 [Bb]en\(won\) 50$/);
  // Behind an open dialog, the next match's button takes no keys.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pasteResult(page, 'Aino', address);
  await expect(alert(page, 'already the result of another match')).toBeVisible();
});

test('an opened link is offered to its tournament, and other names and rules are asked about', async ({
  page,
  browser,
  baseURL,
}) => {
  const linkOf = async (names, query = '', throws = FIRST_WINS) => {
    const court = await otherPhone(browser, baseURL);
    await startGame(court, names, baseURL + query);
    await throwAll(court, throws);
    return shareOf(court);
  };
  await create(page, 'Single elimination', FOUR);
  await page.goto(await linkOf(['Dan', 'Aino']));
  await expect(page.getByText('Aino v Dan is a match in Open.')).toBeVisible();
  await button(page, 'Use as the result').press('Enter');
  await agreeWhoIsWho(page);
  await expectDue(page, ['Ben v Cai']);

  await pasteResult(page, 'Ben', await linkOf(['Red', 'Blue'], '?rules=children', '12 2 12 2 1'));
  await expect(alert(page, 'Which one is Ben?')).toBeVisible();
  await page.getByRole('radio', { name: 'Blue · 4' }).check();
  await button(page, 'Use as the result').press('Enter');
  const rules = dialog(page, 'Played under other rules');
  await expect(rules.getByRole('definition')).toHaveText(['Children', 'Casual']);
  await button(rules, 'Use it anyway').press('Enter');
  await expectDue(page, ['Dan v Cai']);
  const latest = page.locator('section', { has: heading(page, 'Latest results') });
  await expect(latest.getByRole('button')).toHaveText([/Ben.*Cai/, /Aino.*Dan/]);
});

test('a match that is handed over to a court comes back as its result', async ({
  page,
  browser,
}) => {
  await create(page, 'Single elimination', ['Owls: Aino, Ben', 'Cai & Dan']);
  const tournament = page.url();
  await playLive(page, 'Owls', '12 1');
  await button(page, 'More').press('Enter');
  await button(page, 'Hand over').press('Enter');
  const court = await otherPhone(browser, await copyFromShare(page));
  await button(court, 'Save').press('Enter');
  await button(court, /^Save \d/).press('Enter');
  await expect(thrower(court)).toContainText('Owls');
  await throwAll(court, '12 1 12 1 12 1 2');
  await expect(court.getByText('Share its link with the organiser.')).toBeVisible();
  await expect(court.getByRole('alert')).toHaveCount(0);

  await page.goto(await shareOf(court));
  await saveShared(page);
  await page.goto(tournament);
  await expect(champion(page)).toHaveText('Owls');
});

test('with a PIN, results are entered freely and corrected later only with it', async ({
  page,
}) => {
  await page.clock.install();
  await setPin(page);
  await create(page, 'Round robin', 'Aino, Ben');
  await enter(page, 'Aino 50-10 Ben');
  await pass(page, 360);
  await correct(page, 'Aino', 'Ben', [10, 50]);
  await expect(champion(page)).toHaveText('Aino');
  await typePin(page);
  await expect(champion(page)).toHaveText('Ben');
});

test('a forfeit that a file calls unrated is rated once it is corrected into a result', async ({
  page,
}) => {
  await create(page, 'Round robin', 'Aino, Ben');
  const address = page.url();
  await page.goto('import');
  await choose(page, [`${GENERAL},Place 1,Place 2,Rated,Forfeit`, 'Aino,0,Ben,0,1,2,no,Side 2']);
  await field(page, 'Into tournament').selectOption({ index: 1 });
  await commit(page, 'Imported 1 match');
  await page.goto(address);
  await correct(page, 'Aino', 'Ben', [10, 50]);
  await expect(champion(page)).toHaveText('Ben');
  await page.goto('club');
  await expectRatings(page, ['Ben 1016', 'Aino 984']);
});

test('the last side left wins on the lower score, and that can be corrected', async ({ page }) => {
  const lowerWon = (scope) => scope.getByRole('switch', { name: 'The lower score won' });
  await create(page, 'Single elimination', 'Aino, Ben');
  const card = fixtureOf(page, 'Aino');
  await fillIn(card, { Aino: 50, Ben: 12 });
  await expect(lowerWon(card)).toHaveCount(0);
  await fillIn(card, { Aino: 30 });
  await lowerWon(card).check();
  await button(card, 'Save').press('Enter');
  await expect(champion(page)).toHaveText('Ben');

  await correct(page, 'Aino', 'Ben', [31, 12]);
  await expect(matchButton(page, 'Aino', 'Ben').first()).toHaveText(/Aino 31 Ben\(won\) 12$/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await matchButton(page, 'Aino', 'Ben').first().press('Enter');
  await lowerWon(page).uncheck();
  await button(page, 'Save').press('Enter');
  await expect(champion(page)).toHaveText('Aino');
});
