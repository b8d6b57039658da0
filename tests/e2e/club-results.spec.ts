import {
  expectRatings,
  field,
  fillResult,
  openClub,
  openTab,
  recordResult,
  resultRows,
  saveResult,
} from './support/club.ts';
import { openSaved, SAVED, SUNDAY_NOON } from './support/fixtures.ts';
import {
  alert,
  button,
  dialog,
  expectResults,
  heading,
  items,
  link,
  results,
  visit,
} from './support/play.ts';
import { cardImage } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const feedLine = (page, text) => page.getByRole('main').getByRole('link', { name: text });

test('with the first game deleted, the ratings are those of the second alone', async ({ page }) => {
  await recordResult(page, 'A 50, B 20');
  await recordResult(page, 'B 50, C 30');
  await openTab(page, 'Rankings');
  await expectRatings(page, ['A 1016', 'B 1001', 'C 983']);

  await openTab(page, 'Results');
  await page.getByRole('link', { name: /^Edit A/ }).click();
  await button(page, 'Delete result').click();
  await openTab(page, 'Rankings');
  await expectRatings(page, ['B 1016', 'C 984']);
  await page.reload();
  await expectRatings(page, ['B 1016', 'C 984']);

  await openTab(page, 'Activity');
  await feedLine(page, /^Result deleted A.50/).click();
  await button(page, 'Bring it back').click();
  await visit(page, 'Club');
  await expectRatings(page, ['A 1016', 'B 1001', 'C 983']);
});

test('in Euchre a tie between equals moves nobody, and a win moves each player by 16', async ({
  page,
}) => {
  await recordResult(page, 'A+B 7, C+D 7', 'euchre');
  await page.goto('club?game=euchre');
  await expect(page.getByRole('cell', { name: '1000', exact: true })).toHaveCount(4);
  await recordResult(page, 'a+b 14, c+d 3', 'euchre');
  await page.goto('club?game=euchre');
  await button(page, 'Name').click();
  await expectRatings(page, ['A 1016', 'B 1016', 'C 984', 'D 984']);
});

test('a wrong form says what is wrong, and keeps what was typed', async ({ page }) => {
  await page.goto('club/record');
  for (const [line, message, focused] of [
    [' 50, Ben 3', 'name is missing', 'Player 1'],
    ['Aino 50, AINO 3', 'in this result twice', 'Player 2'],
    ['Aino 50, Ben 3.5', 'whole number from 0 to 200', 'Score of Ben'],
    ['Aino 50, Ben 50', 'cannot end level', null],
  ]) {
    await fillResult(page, line);
    await button(page, 'Save result').press('Enter');
    await expect(alert(page, message)).toBeVisible();
    if (focused) await expect(field(page, focused)).toBeFocused();
  }
  await expect(page.getByText('New to the club: Aino and Ben')).toBeVisible();

  await page.getByRole('switch', { name: 'Set the places by hand' }).check();
  await field(page, 'Place of Aino').selectOption('2');
  for (const [date, message] of [
    ['2999-01-01', 'That date is in the future'],
    ['', 'Give a date'],
  ]) {
    await field(page, 'Date').fill(date);
    await button(page, 'Save result').press('Enter');
    await expect(alert(page, message)).toBeVisible();
  }
  await field(page, 'Date').fill('2024-02-29');
  await button(page, 'Save result').press('Enter');
  await button(page, 'Save anyway').press('Enter');
  await expect(resultRows(page)).toHaveText([/^Ben.50 Aino.50/]);
  await expect(heading(page, /29 February 2024$/)).toBeVisible();
  await page.goto('history/past');
  await expect(page.getByRole('link', { name: /29 February 2024/ })).toBeVisible();
});

test('a result in sets looks right in History, on its page, on the card and in a link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('club/record');
  await button(page, 'More sets').press('Enter');
  await button(page, 'More sets').press('Enter');
  await button(page, 'More players per team').press('Enter');
  await fillResult(page, 'Aino+Cai 50/0/50, Ben+ 49/50/49');
  await saveResult(page);
  const places = [/Aino & Cai 50, 0, 50 = 100 +2$/, /Ben 49, 50, 49 = 148 +1$/];

  await visit(page, 'History');
  await expectResults(page, ['Aino & Cai win']);
  await expect(results(page)).toContainText('Result only');
  await link(results(page), 'Open').click();
  await expect(items(page, 'Final places')).toHaveText(places);
  await expect(button(page, 'Watch from start')).toBeHidden();
  await page.goto(page.url().replace('replay', 'game'));
  await expect(page).toHaveURL(/replay/);

  await button(page, 'Share').click();
  await expect(cardImage(page)).toBeVisible();
  await button(page, 'Copy link').press('Enter');
  await expect(alert(page, 'copied')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(heading(page, 'Games')).toBeVisible();
  await expect(items(page, 'Final places')).toHaveText(places);
});

test('editing a result re-rates what follows, and the feed says what changed', async ({ page }) => {
  await openClub(page, ['A 50, B 20', 'B 50, C 30'], { address: 'club/results/m0' });
  await field(page, 'Score of A').fill('12');
  await field(page, 'Player 1').fill('D');
  await saveResult(page);
  await openTab(page, 'Rankings');
  await expectRatings(page, ['B 1031', 'C 985', 'D 984']);
  await openTab(page, 'Activity');
  await expect(
    feedLine(page, /^Result edited: scores 50–20 → 12–20, places, players.*12:00/),
  ).toBeVisible();

  await page.goto('club/results/m1');
  await field(page, 'Date').fill('2026-01-01');
  await saveResult(page);
  await openTab(page, 'Rankings');
  await expectRatings(page, ['B 1031', 'D 985', 'C 984']);
});

test('the result of a played game can be overridden, and keeps its throws', async ({ page }) => {
  await openSaved(page, `club/results/${SAVED.corrected}`);
  await field(page, 'Score of Aino').fill('9');
  await saveResult(page);
  await page.goto(`replay/${SAVED.corrected}`);
  await expect(heading(page, 'Ben wins')).toBeVisible();
  await expect(page.getByText(/throws · result edited/)).toBeVisible();
  await link(page, 'Open').click();
  await button(dialog(page, 'Ben wins'), 'Undo').click();
  await expect(dialog(page, 'Aino wins')).toBeVisible();
});

test('S2 an edit does not overwrite one made meanwhile in another tab', async ({
  page,
  context,
}) => {
  await openClub(page, ['A 50, B 20'], { address: 'club/results/m0' });
  await field(page, 'Score of B').fill('21');
  const other = await context.newPage();
  await other.goto('club/results/m0');
  await field(other, 'Score of B').fill('22');
  await saveResult(other);
  await button(page, 'Save result').press('Enter');
  await expect(alert(page, /in another tab/)).toBeVisible();
  await page.goto('club/results');
  await expect(resultRows(page)).toHaveText([/B.22/]);
});

test('a result whose date is edited moves to the play session of that date', async ({ page }) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await recordResult(page, 'Aino 50, Ben 20');
  await recordResult(page, 'Cai 50, Dan 20');
  const redate = async (date, time) => {
    await page.goto('club/results');
    await page.getByRole('link', { name: /^Edit Aino/ }).press('Enter');
    await field(page, 'Date').fill(date);
    await field(page, 'Time').fill(time);
    await saveResult(page);
    await visit(page, 'History');
  };
  const day = (daysAgo) => new Date(SUNDAY_NOON - daysAgo * 86_400_000).toISOString().slice(0, 10);
  const expectPast = async (sessions) => {
    await link(page, 'Past sessions').press('Enter');
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText(sessions);
  };

  await redate(day(7), '18:00');
  await expectResults(page, ['Cai wins']);
  await expectPast([/18:00 · 1 game · Aino/]);
  await redate(day(14), '10:00');
  await expectPast([/10:00 · 1 game · Aino/]);
  await redate(day(0), '11:00');
  await expectResults(page, ['Cai wins', 'Aino wins']);
  await link(page, 'Past sessions').press('Enter');
  await expect(heading(page, 'No past sessions')).toBeVisible();
});

test('a score that the game cannot have is refused, and one that its rules cannot give is questioned', async ({
  page,
}) => {
  await page.goto('club/record?game=kocurme');
  await fillResult(page, 'A 30, B 30');
  await button(page, 'Save result').press('Enter');
  await expect(alert(page, 'can add up to 48 at most')).toBeVisible();

  await page.goto('club/record?game=molkky');
  await fillResult(page, 'A 55, B 30');
  await button(page, 'Save result').press('Enter');
  await button(dialog(page, 'Is this score right?'), 'Change the score').press('Enter');
  await expect(field(page, 'Score of A')).toHaveValue('55');
  await button(page, 'Save result').press('Enter');
  await button(page, 'Save anyway').press('Enter');
  await expect(resultRows(page)).toHaveText([/^A.55 B.30/]);
});

test('the form keeps what was typed through other games and screens, and saves the time that it shows', async ({
  page,
}) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await page.goto('club/record?game=molkky');
  await button(page, 'More players or teams').press('Enter');
  await fillResult(page, 'A 50, B 30, C 7');
  await button(page, 'Fewer players or teams').press('Enter');
  await button(page, 'More players or teams').press('Enter');
  await button(page, 'Euchre').press('Enter');
  await visit(page, 'History');
  await page.goBack();
  await button(page, 'Mölkky').press('Enter');
  await expect(page.getByText('These changes are not saved yet.')).toBeVisible();
  await page.clock.setFixedTime(SUNDAY_NOON + 13 * 3_600_000);
  await saveResult(page);
  await expect(resultRows(page)).toHaveText([/^A.50 B.30 · C.7 12:00/]);
  await expect(heading(page, /14 June 2026$/)).toBeVisible();
  await link(page, 'Record a result').press('Enter');
  await expect(field(page, 'Player 1')).toHaveValue('');
});

test('the edit of a game that was played here keeps within its own target', async ({ page }) => {
  await openSaved(page, `club/results/${SAVED.corrected}`);
  await page.getByRole('spinbutton').last().fill('150');
  await button(page, 'Save result').press('Enter');
  await expect(alert(page, 'from 0 to 50')).toBeVisible();
});
