import {
  addPlayers,
  alert,
  button,
  dialog,
  expectScores,
  key,
  leaveGame,
  link,
  pressStart,
  results,
  startGame,
  status,
  throwAll,
  thrower,
  visit,
} from './support/play.ts';
import {
  FOUR,
  fromMore,
  houseRules,
  rulesRow,
  setUp,
  setupDialog,
  sides,
  startTeams,
  startWith,
  toggle,
} from './support/setup.ts';
import { expect, test } from './support/test.ts';

test('a family game shows no sets, clocks, coach or referee’s calls', async ({ page }) => {
  await startGame(page);
  await expect(
    page.getByTestId('sets').or(page.getByRole('timer')).or(page.getByRole('note')),
  ).toHaveCount(0);
  await button(page, 'Fault').click();
  await expect(dialog(page, 'Fault')).not.toContainText(/Time fault|Wrong|Forfeit/);
});

test('Children play to 25, fall to 13, never go out, and are unrated', async ({ page }) => {
  await startGame(page, ['Aino', 'Ben'], './?rules=children');
  await throwAll(page, '12 0 12 0');
  await expect(key(page, 2)).toHaveAccessibleName('2, back to 13');
  await throwAll(page, '2 0 12');
  await expect(dialog(page, 'Aino wins')).toContainText('Unrated');
});

test('impossible house rules get a message, and change nothing', async ({ page }) => {
  await page.goto('./');
  await rulesRow(page).click();
  await houseRules({ Target: 25 })(setupDialog(page));
  await expect(alert(page, 'has to be below the target of 25')).toBeVisible();
  await expect(button(page, 'Done')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(status(page, 'were not applied')).toBeVisible();
  await expect(rulesRow(page)).toContainText('Casual');
});

test('only Done applies the set-up, and what was closed without it can be had back', async ({
  page,
}) => {
  await page.goto('./');
  await rulesRow(page).click();
  await houseRules({ Target: 30 })(setupDialog(page));
  await button(setupDialog(page), 'Close').click();
  await expect(rulesRow(page)).toContainText('Casual');
  await button(page, 'Undo').click();
  await page.getByLabel('Name these rules').fill('Cottage');
  await button(page, 'Done').click();
  await expect(rulesRow(page)).toContainText('Cottage');

  await rulesRow(page).click();
  await page.getByText('House rules').click();
  await button(page, 'Delete “Cottage”').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('radio', { name: /Cottage/ })).toBeChecked();
});

test('teams show in the summary, and a handicap is questioned under another target', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, FOUR);
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  for (const name of ['Ben', 'Daisuke']) await button(page, `Remove ${name}`).press('Enter');
  await expect(rulesRow(page)).toContainText('2 teams');
  await setUp(page, async (form) => {
    await form.getByText('Head starts').click();
    await form.getByLabel('Head start for Chloé').fill('20');
    await form.getByRole('radio', { name: /Children/ }).check();
    await expect(button(form, 'Done')).toBeDisabled();
    await button(form, 'Change to 10').click();
  });
  await expect(rulesRow(page)).toContainText('Head start of 10 for Chloé');
  await pressStart(page);
  await expectScores(page, [0, 10]);
  await throwAll(page, '1 12 1 3');
  await button(dialog(page, 'Chloé wins'), 'New game').click();
  await visit(page, 'History');
  await expect(results(page)).toHaveText([/Game to 25.*Chloé.*Head start 10/]);
});

test('house rules are saved by name, and changing them leaves an earlier game as it was', async ({
  page,
}) => {
  const saveAs = (numbers, verb) => async (form) => {
    await houseRules(numbers)(form);
    await form.getByLabel('Name these rules').fill('Cottage');
    await button(form, verb).click();
  };
  await startWith(page, ['Aino', 'Ben'], saveAs({ Target: 30 }, 'Save'));
  await leaveGame(page);
  await page.reload();
  await expect(rulesRow(page)).toContainText('Cottage');
  await setUp(page, saveAs({ Target: 40 }, 'Replace'));
  await link(page, 'Continue').click();
  await expect(thrower(page)).toContainText('needs 30');
});

test('a handicap is a head start, and the Rated switch overrules its default', async ({ page }) => {
  await startWith(page, ['Aino', 'Ben'], async (form) => {
    await form.getByText('Head starts').click();
    await form.getByLabel('Head start for Ben').fill('20');
    await expect(toggle(form, 'Rated')).not.toBeChecked();
  });
  await expectScores(page, [0, 20]);
  await button(page, 'More').click();
  await toggle(page, 'Rated').check();
  await page.reload();
  await button(page, 'More').click();
  await expect(toggle(page, 'Rated')).toBeChecked();
});

test('an unknown preset in the address gets a message', async ({ page }) => {
  await page.goto('./?rules=constructor');
  await expect(alert(page, 'is for rules that this version of Fifty does not have')).toBeVisible();
});

test('teams are made by hand, uneven and named, and each throw names its team-mate', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, FOUR);
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  await page.getByLabel('Team of Daisuke').selectOption('Team 1');
  await page.getByLabel('Name of team 1').fill('Reds');
  await pressStart(page);
  await expect(sides(page)).toHaveText([/Reds/, /Ben/]);
  await throwAll(page, '5 6 7 8');
  await expect(page.getByText('Daisuke to throw', { exact: true })).toBeVisible();
  await button(page, 'Sheet').click();
  await expect(button(page, 'Round 2: Chloé +7 → 12')).toBeVisible();
});

test('a draw changes the teams and keeps everybody', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, FOUR);
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  await expect(async () => {
    await button(page, 'Draw at random').click();
    await expect(page.getByLabel('Name of team 1')).not.toHaveAttribute(
      'placeholder',
      'Aino & Chloé',
      { timeout: 100 },
    );
  }).toPass();
  await expect(page.getByLabel(/^Team of/)).toHaveCount(4);
});

test('teams are renamed during play, and the next game keeps them', async ({ page }) => {
  await startTeams(page);
  await fromMore(page, 'Rename teams');
  await page.getByLabel('Name of team 1').fill('Reds');
  await page.getByLabel('Name of team 2').fill('reds');
  await expect(alert(page, 'Two teams have the same name')).toBeVisible();
  await page.getByLabel('Name of team 2').fill('');
  await button(page, 'Save names').click();
  await throwAll(page, '1 0 1 0 1 0');
  await expect(dialog(page, 'Reds win')).toContainText('Aino and Chloé');
  await button(page, 'New game').click();
  await pressStart(page);
  await expect(sides(page)).toHaveText([/Reds/, /Ben & Daisuke/]);
});
