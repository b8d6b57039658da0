import { readFileSync } from 'node:fs';
import { stopClock } from './support/clock.ts';
import { expectRows, field, openClub, openFilters, resultRows } from './support/club.ts';
import { readDatabase, withPrefix } from './support/database.ts';
import {
  addPlayers,
  alert,
  button,
  closeDialog,
  dialog,
  expectScores,
  FIRST_WINS,
  gameId,
  heading,
  items,
  key,
  link,
  nameField,
  pressStart,
  results,
  startGame,
  throwAll,
  thrower,
} from './support/play.ts';
import { FOUR, fromMore, rulesRow, setUp, sides, startTeams, toggle } from './support/setup.ts';
import { cardImage, copyFromShare, otherPhone, saveShared } from './support/sharing.ts';
import { importFile, openImport } from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import { create } from './support/tournaments.ts';

const THREE = ['Aino', 'Ben', 'Chloé'];
const AINO_WINS_OF_THREE = '12 12 1 12 12 1 12 12 1 12 1 1 2';

const seated = (page) => items(page, 'Playing order').locator('bdi');
const call = (page) => page.locator('.game-call b');

test('a typed list is offered as several players, and the roster clears and comes back', async ({
  page,
}) => {
  await page.goto('./');
  await nameField(page).fill('Ann, Bob, Cy');
  await button(page, 'Add as 3 players').press('Enter');
  await addPlayers(page, ['Dee, Eve']);
  await expect(seated(page)).toHaveText(['Ann', 'Bob', 'Cy', 'Dee, Eve']);
  await button(page, 'Add as 2 players').press('Enter');
  await expect(seated(page)).toHaveText(['Ann', 'Bob', 'Cy', 'Dee', 'Eve']);
  await button(page, 'Clear').press('Enter');
  await expect(seated(page)).toHaveCount(0);
  await button(page, 'Undo').press('Enter');
  await expect(seated(page)).toHaveText(['Ann', 'Bob', 'Cy', 'Dee', 'Eve']);
});

test('a tile chooses the game, and a look at another loses no set-up', async ({ page }) => {
  await page.goto('./?rules=children');
  await expect(rulesRow(page)).toContainText('Children');
  await button(page, 'Euchre').click();
  await expect(rulesRow(page)).toContainText('Euchre');
  await button(page, 'Mölkky').click();
  await expect(rulesRow(page)).toContainText('Mölkky · Children');
});

test('a fall, a last chance, going out and a winning number are called', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, '12 0 12 12 0 12 12');
  await expect(call(page)).toHaveText('Last chance!');
  await throwAll(page, '0');
  await expect(call(page)).toHaveText('Out!');
  await throwAll(page, '12 5 1');
  await expect(call(page)).toHaveText('9 to win!');
  await throwAll(page, '10');
  await expect(call(page)).toHaveText('Back to 25!');
});

test('on a small phone a call covers the header for a moment, and moves no key', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  await startGame(page, FOUR);
  const before = await key(page, 12).boundingBox();
  await throwAll(page, '0 1 1 1 0 1 1');
  await stopClock(page);
  await throwAll(page, '1');
  await page.clock.runFor(500);
  await expect(call(page)).toHaveText('Last chance!');
  await expect(call(page)).toBeInViewport({ ratio: 1 });
  expect(await key(page, 12).boundingBox()).toEqual(before);
  await page.clock.runFor(5_000);
  await expect(call(page)).toBeHidden();
});

test('the win has its margin and today’s wins, a rematch is one tap, and a friend sees who took the day', async ({
  page,
  browser,
}) => {
  await startGame(page);
  const first = gameId(page);
  await throwAll(page, FIRST_WINS);
  await expect(dialog(page, 'Aino wins')).toContainText(/Aino won in 5 throws.*46 ahead of Ben/);
  await expect(button(page, 'Play on for second')).toBeHidden();
  await button(page, 'Rematch').press('Enter');
  await expectScores(page, [0, 0]);
  expect(gameId(page)).not.toBe(first);
  await throwAll(page, FIRST_WINS);
  await expect(items(page, 'Final places').first()).toContainText('2 wins today');

  await button(page, 'Share today’s results').press('Enter');
  await expect(cardImage(page)).toHaveAccessibleName('Result card: Aino wins the day');
  const friend = await otherPhone(browser, await copyFromShare(page));
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Aino wins the day');
  await expect(results(friend)).toHaveCount(2);
  await expect(button(friend, 'Save')).toBeVisible();

  await page.goto('./');
  await expect(page.getByRole('region', { name: 'Today' })).toContainText(/2 games.*Aino 2 wins/);
});

test('the others play on for second, and the next game is an ordinary one', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, AINO_WINS_OF_THREE);
  await button(page, 'Play on for second').press('Enter');
  await expect(thrower(page)).toContainText('Ben');
  await throwAll(page, '12 1 1');
  await expect(items(dialog(page, 'Aino wins'), 'Final places')).toHaveText([
    /Aino.*50$/,
    /Ben.*50$/,
    /Chloé.*5$/,
  ]);
  await button(page, 'New game').press('Enter');
  await expect(rulesRow(page)).toContainText('Mölkky · Casual');
});

test('people join, sit out and come back, and the next roster follows', async ({
  page,
  context,
}) => {
  await startGame(page, THREE);
  await throwAll(page, '12 5 7');
  const change = async (name, typed) => {
    await button(page, 'More').press('Enter');
    await button(page, 'Change the players').press('Enter');
    if (typed) await nameField(page).fill(typed);
    await page.getByRole('button', { name }).press('Enter');
  };
  await change(/^Join on 0/, 'ben');
  await expect(alert(page, 'already playing')).toBeVisible();
  await page.keyboard.press('Escape');
  await change(/^Join on 5/, 'Dai');
  await expectScores(page, [12, 5, 7, 5]);
  await button(page, 'Undo').press('Enter');
  await expectScores(page, [12, 5, 7]);
  await change(/^Join on 0/, 'Dai');
  await change('Sit out: Ben');
  await change('Sit out: Chloé');
  await expect(sides(page).nth(2)).toContainText('Sits out');
  await change('Come back: Chloé');
  await expect(sides(page).nth(2)).toContainText('needs 43');
  await expect.poll(async () => JSON.stringify(await readDatabase(page))).toContain('cameBack');
  await page.reload();
  await expectScores(page, [12, 5, 7, 0]);
  expect(Object.keys(withPrefix(await readDatabase(page), 'player:'))).toHaveLength(4);

  const lobby = await context.newPage();
  await lobby.goto('./');
  await addPlayers(lobby, ['Eeva']);
  await expect.poll(async () => (await readDatabase(page)).index.roster.length).toBe(4);
  await throwAll(page, '12 1 1 12 1 1 12 1 1 2');
  await expect(dialog(page, 'Aino wins')).toContainText('Unrated');
  await expect(seated(lobby)).toHaveText(['Aino', 'Chloé', 'Dai', 'Eeva']);
  await button(page, 'Rematch').press('Enter');
  await expect(sides(page)).toHaveText([/Aino/, /Chloé/, /Dai/, /Eeva/]);
});

test('a newcomer joins a team, and a pair win', async ({ page }) => {
  await startTeams(page);
  await fromMore(page, 'Change the players');
  await nameField(page).fill('Eeva');
  await button(page, 'Join Ben & Daisuke').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await throwAll(page, FIRST_WINS);
  await expect(items(dialog(page, /^Aino & Chloé win$/), 'Final places').last()).toContainText(
    'Ben, Daisuke and Eeva',
  );
});

test('a child never goes out, also in the rematch, and an even draw parts the children', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, FOUR);
  await setUp(page, async (form) => {
    await form.getByText('Children among adults').click();
    for (const name of ['Aino', 'Chloé']) await toggle(form, `${name} never goes out`).check();
  });
  await pressStart(page);
  await throwAll(page, '0 0 0 0 0 0 0 0 0 0 0 0');
  await expect(sides(page)).toHaveText([/needs/, /Out/, /needs/, /Out/]);
  await throwAll(page, FIRST_WINS);
  await button(page, 'New game').press('Enter');
  await expect(rulesRow(page)).toContainText(
    'Aino never goes out · Chloé never goes out · unrated',
  );
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  await button(page, 'Draw even teams').press('Enter');
  const teamOf = (name) => field(page, `Team of ${name}`).inputValue();
  await expect.poll(async () => (await teamOf('Aino')) === (await teamOf('Chloé'))).toBe(false);
});

test('a forgotten throw is inserted and a stray one removed, each after a preview', async ({
  page,
}) => {
  await startGame(page, THREE);
  await throwAll(page, '5 7 8');
  await button(page, 'Sheet').press('Enter');
  await button(page, 'Round 1: Ben +7 → 7').press('Enter');
  await button(page, 'Add a forgotten throw').press('Enter');
  await key(dialog(page, 'Forgotten throw: Ben, round 1'), 6, 'New score').press('Enter');
  await expect(items(page, 'Throws that move')).toHaveText([
    'Chloé +7 → 7 was Ben',
    'Aino +8 → 13 was Chloé',
  ]);
  await page.getByRole('button', { name: /^Move them along/ }).press('Enter');
  await expectScores(page, [13, 6, 7]);
  await page.getByRole('button', { name: /^Round 1: Aino/ }).press('Enter');
  await button(page, 'Remove this throw').press('Enter');
  await page.getByRole('button', { name: /^Leave them/ }).press('Enter');
  await expectScores(page, [8, 6, 7]);
  await closeDialog(page, 'Score sheet');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expectScores(page, [5, 7, 8]);
});

test('a player’s colour, emoji and photo follow them, and the photo stays out of a link', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await button(page, 'Colour and picture of Aino').press('Enter');
  const pick = (buffer) =>
    field(page, 'Choose a photo').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await pick(Buffer.from('no picture'));
  await expect(alert(page, 'cannot read that file')).toBeVisible();
  await pick(readFileSync('public/icon-512.png'));
  await expect(button(page, 'Remove the photo')).toBeVisible();
  await field(page, 'Mint').check();
  await field(page, 'Emoji (optional)').fill('fox');
  await button(page, 'Save').press('Enter');
  await expect(alert(page, 'Type one emoji')).toBeVisible();
  await field(page, 'Emoji (optional)').fill('🦊');
  await button(page, 'Save').press('Enter');
  await pressStart(page);
  await expect(sides(page).first().locator('.side-avatar')).toHaveCSS(
    'background-image',
    /image\/jpeg/,
  );

  await throwAll(page, FIRST_WINS);
  await button(page, 'Share today’s results').press('Enter');
  const friend = await otherPhone(browser, await copyFromShare(page));
  const avatar = items(friend, 'Wins').first().locator('[aria-hidden]').first();
  await expect(avatar).toHaveText('🦊');
  await expect(avatar).toHaveCSS('background-color', 'oklch(0.8 0.12 170)');
  expect(await friend.content()).not.toContain('image/jpeg');
});

test('History has every result by day, paged and searched, and an import is one line of Activity', async ({
  page,
}) => {
  await openImport(page);
  const rows = Array.from(
    { length: 25 },
    (_, day) => `2026-05-${String(day + 1).padStart(2, '0')},Aino,50,${day ? 'Ben' : 'Cy'},${day}`,
  );
  await importFile(page, ['Date,Side 1,Score 1,Side 2,Score 2', ...rows], 'Imported 25 matches');
  await page.goto('history');
  await expect(resultRows(page)).toHaveCount(20);
  await expect(heading(page, /25 May 2026$/)).toBeVisible();
  await field(page, 'Search').fill('cy');
  await expect(resultRows(page)).toHaveText([/^Aino.50 Cy.0/]);
  await page.goto('club/activity');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /^Imported results.csv 25 games · 3 players/,
  ]);
});

test('the rankings have a podium, and can be ordered by wins', async ({ page }) => {
  await openClub(
    page,
    ['A 10, B 4', 'A 10, B 4', 'B 10, A 4', 'B 10, A 4', 'B 10, A 4', 'C 10, B 4'].map((line) =>
      line.replace('10', '50'),
    ),
  );
  await expect(page.getByTestId('podium').locator('bdi')).toHaveText(['C', 'B', 'A']);
  await openFilters(page);
  await field(page, 'Order').selectOption('By Wins');
  await expectRows(page, 'Rankings', ['1 B', '2 A', '3 C'], 0, 2);
  await expect(page.getByTestId('podium').locator('bdi')).toHaveText(['B', 'A', 'C']);
});

test('the lobby leads to a tournament that is under way', async ({ page }) => {
  await create(page, 'Round robin', FOUR);
  await page.goto('./');
  await link(page, 'Open Under way · 0 of 6 played').click();
  await expect(page.getByTestId('fixture')).toHaveCount(2);
});

test('a chat gets a title, a description and a picture for a shared link', async ({ request }) => {
  const html = await (await request.get('shared.html')).text();
  const tags = Object.fromEntries(
    [...html.matchAll(/property="og:(\w+)" content="(.+?)"/g)].map(([, ...tag]) => tag),
  );
  expect(tags).toMatchObject({
    title: expect.stringContaining('Fifty'),
    description: expect.any(String),
  });
  const png = await (await request.get(tags.image)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test('a game with a newcomer, an undone newcomer and an inserted throw is whole on another phone', async ({
  page,
  browser,
}) => {
  await startGame(page);
  await throwAll(page, '12 5');
  for (const name of ['Cy', 'Oops']) {
    await button(page, 'More').press('Enter');
    await button(page, 'Change the players').press('Enter');
    await nameField(page).fill(name);
    await button(page, 'Join on 0').press('Enter');
    await expect(sides(page).last()).toContainText(name);
  }
  await button(page, 'Undo').press('Enter');
  await throwAll(page, '12 2');
  await button(page, 'Sheet').press('Enter');
  await button(page, 'Round 2: Ben +2 → 7').press('Enter');
  await button(page, 'Add a forgotten throw').press('Enter');
  await key(page, 1, 'New score').press('Enter');
  await page.getByRole('button', { name: /^Move them along/ }).press('Enter');
  await closeDialog(page, 'Score sheet');
  await throwAll(page, '12 1 1 12 1 1 2');
  await button(page, 'Share today’s results').press('Enter');

  const friend = await otherPhone(browser, await copyFromShare(page));
  await saveShared(friend);
  await friend.goto('history');
  await expect(items(friend, 'Final places')).toHaveText([/Aino.*50$/, /Ben.*8$/, /Cy.*4$/]);
  expect(JSON.stringify(await readDatabase(friend))).not.toContain('Oops');
});

test('a rematch against the computer is against the computer', async ({ page }) => {
  await startGame(page, ['Aino'], './?game=kocurme');
  await fromMore(page, /^Resign/);
  await expect(items(page, 'Final places').last()).toContainText('Resigned');
  await button(page, 'Rematch').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(sides(page)).toHaveText([/Aino/, /Computer/]);
});
