import {
  addPlayers,
  alert,
  button,
  closeDialog,
  dialog,
  expectResults,
  expectScores,
  heading,
  leaveGame,
  link,
  pressStart,
  startGame,
  status,
  visit,
} from './support/play.ts';
import { FOUR, rulesRow, setUp, sides, startWith } from './support/setup.ts';
import { copyFromShare, otherPhone } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const EUCHRE = './?game=euchre';
const handKey = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name}`) });

// By keyboard, which has no double-tap pause to wait out.
async function scoreHand(scope, makers, result) {
  await handKey(scope, makers).press('Enter');
  await handKey(scope, result).first().press('Enter');
}

test('a hand takes two taps, the deal rotates, and the game goes to History, a link and a replay', async ({
  page,
  browser,
}) => {
  await startGame(page, FOUR, EUCHRE);
  await expect(sides(page)).toHaveText([/Aino & Chloé/, /Ben & Daisuke/]);
  await handKey(page, 'Odds').tap();
  await button(page, 'Euchred +2 Evens').dblclick();
  await expectScores(page, [0, 2]);
  await expect(status(page, 'Ben & Daisuke euchred Aino & Chloé: +2 → 2. Ben deals')).toBeVisible();
  await scoreHand(page, 'Odds', '3 or 4');
  await scoreHand(page, 'Evens', 'All five alone');
  await scoreHand(page, 'Evens', 'All five alone');
  await button(dialog(page, 'Ben & Daisuke win'), 'Undo').click();
  await page.reload();
  await expectScores(page, [1, 6]);
  await scoreHand(page, 'Evens', 'All five alone');

  await button(page, 'New game').click();
  await expect(page.getByText('Aino & Chloé against Ben & Daisuke')).toBeVisible();
  await visit(page, 'History');
  await expectResults(page, ['Ben & Daisuke win']);
  await button(page, 'Share').first().click();
  const friend = await otherPhone(browser, await copyFromShare(page));
  await link(friend, 'Replay').click();
  await button(friend, 'Previous').click();
  await expectScores(friend, [1, 6]);
});

test('the lobby has the same partners after a game is put down', async ({ page }) => {
  await startGame(page, FOUR, EUCHRE);
  await leaveGame(page);
  await page.reload();
  await expect(page.getByText('Aino & Chloé against Ben & Daisuke')).toBeVisible();
});

test('fixed hands can end in a tie', async ({ page }) => {
  await startWith(page, FOUR, async (form) => {
    await form.getByRole('radio', { name: 'Euchre' }).check();
    await form.getByRole('radio', { name: 'Fixed hands' }).check();
    await form.getByRole('textbox', { name: 'Hands' }).fill('2');
  });
  await scoreHand(page, 'Odds', 'All five');
  await expect(page.getByText('Hand 2 of 2')).toBeVisible();
  await scoreHand(page, 'Odds', 'Euchred');
  await expect(dialog(page, 'A draw')).toBeVisible();
});

test('the dealer and an earlier hand can be changed', async ({ page }) => {
  await startGame(page, FOUR, EUCHRE);
  await button(page, 'Dealer').click();
  await handKey(dialog(page, 'Who deals?'), 'Chloé').click();
  await scoreHand(page, 'Odds', '3 or 4');
  await expect(page.getByText('Daisuke deals', { exact: true })).toBeVisible();
  await button(page, 'Sheet').click();
  await handKey(page, 'Hand 1:').click();
  await scoreHand(dialog(page, 'Change hand 1'), 'Evens', 'All five alone');
  await closeDialog(page, 'Score sheet');
  await expectScores(page, [0, 4]);
});

test('three players get a message, and can go back to Mölkky', async ({ page }) => {
  await page.goto(EUCHRE);
  await addPlayers(page, FOUR.slice(1));
  await button(page, 'Start game').click();
  await expect(alert(page, 'Euchre takes four players')).toBeVisible();
  await link(page, 'Rules').click();
  await expect(heading(page, 'How to score Euchre')).toBeVisible();
  await page.goBack();
  await setUp(page, (form) => form.getByRole('radio', { name: 'Mölkky', exact: true }).check());
  await expect(rulesRow(page)).toContainText('Mölkky · Casual');
  await pressStart(page);
  await expectScores(page, [0, 0, 0]);
});

test('the dealer is named on their pair’s card, unless that stands between the cards', async ({
  page,
}) => {
  await startGame(page, FOUR, EUCHRE);
  const onCard = sides(page).getByText('Aino deals');
  await expect(onCard).toBeVisible();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(onCard).toBeHidden();
  await expect(page.getByRole('list', { name: 'Scores' })).toHaveAttribute(
    'data-caption',
    'Aino deals',
  );
});
