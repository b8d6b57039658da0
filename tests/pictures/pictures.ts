// `npm run pictures` plays through the built app and saves every picture of the README and the guide.
import { table } from '../e2e/support/club.ts';
import { SUNDAY_NOON } from '../e2e/support/fixtures.ts';
import {
  addPlayers,
  button,
  callFault,
  closeDialog,
  dialog,
  heading,
  link,
  pressStart,
  startGame,
  throwAll,
} from '../e2e/support/play.ts';
import { expectScore, startDrill } from '../e2e/support/practice.ts';
import { FOUR, startTeams } from '../e2e/support/setup.ts';
import { cardImage, copyFromShare, otherPhone } from '../e2e/support/sharing.ts';
import { choose, preview } from '../e2e/support/sheets.ts';
import { expect, test } from '../e2e/support/test.ts';
import { enter, fillIn, fixtures, openTab } from '../e2e/support/tournaments.ts';

/** Aino is on 41, and it is her turn. */
const NEARLY_WON = '8 6 12 12 0 11 10 9 12 11 7 9';

/** A phone's screen, without the focus ring that the script's key presses leave. */
function screenOf(page) {
  return page.screenshot({ animations: 'disabled', style: '* { outline: none !important }' });
}

/** Saves the screens side by side. */
async function save(browser, name, screens) {
  const page = await browser.newPage({ deviceScaleFactor: 1.25 });
  await page.setContent(`
    <main style="display: inline-flex; gap: 16px; padding: 16px; background: #b9cbbb">
      ${screens.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}" width="300" style="border-radius: 14px">`).join('')}
    </main>`);
  await page.locator('main').screenshot({ path: `docs/guide/pictures/${name}.webp`, quality: 80 });
  await page.close();
}

/** Throws 40 seconds apart, so that the game has a likely length. */
async function throwSlowly(page, throws) {
  for (const points of throws.split(' ')) {
    await page.clock.fastForward('00:40');
    await throwAll(page, points);
  }
  // A jump of the clock can time out a write, which is then tried again.
  await expect(page.getByText('Not saved')).toBeHidden();
}

test.beforeEach(({ page }) => page.clock.install({ time: SUNDAY_NOON }));

test('first game and sharing', async ({ page, browser }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  const lobby = await screenOf(page);
  await addPlayers(page, ['Chloé']);
  await pressStart(page);
  await throwSlowly(page, NEARLY_WON);
  const game = await screenOf(page);
  await throwSlowly(page, '9');
  const card = dialog(page, 'Aino wins');
  await expect(card).toBeVisible();
  await save(browser, 'first-game', [lobby, game, await screenOf(page)]);

  await button(card, 'Share today’s results').press('Enter');
  await expect(cardImage(page)).toBeVisible();
  const share = await screenOf(page);
  const friend = await otherPhone(browser, await copyFromShare(page));
  await expect(heading(friend, 'Games')).toBeVisible();
  const received = await screenOf(friend);
  await link(friend, 'Replay').click();
  await expect(button(friend, 'Watch from start')).toBeVisible();
  await save(browser, 'sharing', [share, received, await screenOf(friend)]);
});

test('practising', async ({ page, browser }) => {
  await page.goto('practice');
  await startDrill(page);
  for (const run of ['6 0 8 9 0 7 10 4 0 6', '6 8 9 0 7 10 4 0 0 0 6', '6 8 9 7 0 10 4 0 6']) {
    await throwAll(page, run);
    await button(page, 'Again').press('Enter');
    await expectScore(page, 0);
  }
  await throwAll(page, '8 12 0 9 10 4');
  const throwing = await screenOf(page);
  await throwAll(page, '7');
  await expect(dialog(page, '50 in 7 throws')).toBeVisible();
  const best = await screenOf(page);
  await link(page, 'All drills').press('Enter');
  await expect(button(page, 'One pin')).toBeVisible();
  await save(browser, 'practising', [await screenOf(page), throwing, best]);
});

test('refereeing', async ({ page, browser }) => {
  await startTeams(page, './?rules=competition');
  await throwSlowly(page, '8 6 12 9 5');
  await callFault(page, /^Foot fault/);
  await throwSlowly(page, '10 11 0 7');
  const game = await screenOf(page);
  await button(page, 'Fault').press('Enter');
  await expect(dialog(page, 'Fault')).toBeVisible();
  const faults = await screenOf(page);
  await closeDialog(page, 'Fault');
  await button(page, 'Sheet').press('Enter');
  await expect(dialog(page, 'Score sheet')).toBeVisible();
  await save(browser, 'refereeing', [game, faults, await screenOf(page)]);
});

test('club', async ({ page, browser }) => {
  await page.goto('club?game=molkky');
  await button(page, 'Try a demo club').press('Enter');
  const leader = table(page, 'Rankings').getByRole('link').first();
  await expect(leader).toBeVisible();
  const rankings = await screenOf(page);
  await leader.press('Enter');
  await expect(page.getByText('Miss rate')).toBeVisible();
  const profile = await screenOf(page);
  await page.goto('import');
  await choose(page, [
    'Date,Side 1,Score 1,Side 2,Score 2',
    '2026-06-07,Aino,50,Ben,38',
    '2026-06-07,Owls: Aino & Ben,50,Chloé & Daisuke,41',
    '2026-06-07,Chloé,fifty,Daisuke,44',
  ]);
  await preview(page).scrollIntoViewIfNeeded();
  await save(browser, 'club', [rankings, profile, await screenOf(page)]);
});

test('tournament', async ({ page, browser }) => {
  await page.goto('tournaments/new');
  await fillIn(page, { Name: 'Summer Open', Format: 'Round robin', Entrants: FOUR.join('\n') });
  await page.evaluate(() => window.scrollTo(0, 0));
  const form = await screenOf(page);
  await button(page, 'Create').press('Enter');
  await enter(page, 'Aino 50-41 Daisuke, Ben 36-50 Chloé');
  await page.reload();
  await expect(fixtures(page)).toHaveCount(2);
  const due = await screenOf(page);
  await openTab(page, 'Table');
  await expect(table(page, 'Standings')).toBeVisible();
  await save(browser, 'tournament', [form, due, await screenOf(page)]);
});

test('other games', async ({ page, browser, baseURL }) => {
  await startGame(page, FOUR, './?game=euchre');
  for (const name of ['Odds', '3 or 4', 'Evens', 'All five', 'Evens', 'Euchred', 'Odds']) {
    await page
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .first()
      .press('Enter');
  }
  const euchre = await screenOf(page);

  const other = await otherPhone(browser, baseURL);
  await other.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(other, ['Aino', 'Ben'], './?game=kocurme');
  for (const pit of [1, 12, 2]) await other.locator(`button[data-pit="${pit}"]`).press('Enter');
  await save(browser, 'other-games', [euchre, await screenOf(other)]);
});

test('the picture of a link in a chat', async ({ browser, baseURL }) => {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 630 },
    deviceScaleFactor: 1,
  });
  await page.goto(baseURL);
  await page.addStyleTag({
    content: `[data-testid="lawn"] { position: fixed; inset: 0; z-index: 99; height: auto; border-radius: 0 }
      [data-testid="lawn"] b { font-size: 100px } [data-testid="lawn"] span { font-size: 40px }`,
  });
  await page.getByTestId('lawn').getByText('12').waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: 'public/preview.png' });
});
