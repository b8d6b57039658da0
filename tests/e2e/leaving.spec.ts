import {
  addPlayers,
  button,
  closeDialog,
  expectResults,
  expectScores,
  items,
  leaveGame,
  link,
  pressStart,
  startGame,
  throwAll,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

test('several games wait in the lobby, the latest first', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '5');
  await leaveGame(page);
  await addPlayers(page, ['Chloé']);
  await pressStart(page);
  await throwAll(page, '1 2');
  await leaveGame(page);

  await page.reload();
  await expect(items(page, 'Live games').getByRole('link')).toHaveCount(1);
  await items(page, 'Live games').getByRole('link').click();
  await expectScores(page, [5, 0]);
  await page.goBack();
  await link(page, 'Continue').click();
  await expectScores(page, [1, 2, 0]);
});

test('an abandoned game counts for nobody, and can be resumed', async ({ page }) => {
  await startGame(page);
  const address = page.url();
  await button(page, 'Leave').click();
  await closeDialog(page, 'Leave this game?');
  await throwAll(page, '5');
  await leaveGame(page, 'Abandon game');
  await visit(page, 'History');
  await expectResults(page, ['Abandoned']);
  await expect(items(page, 'Wins')).toHaveCount(0);

  await page.goto(address);
  await button(page, 'Resume').click();
  await throwAll(page, '6');
  await expectScores(page, [5, 6]);
});
