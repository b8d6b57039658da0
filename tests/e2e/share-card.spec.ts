import { readFileSync } from 'node:fs';
import { fragmentOf, randomDay } from '../support/days.ts';
import { addPlayers, button, dialog, link, playGame, startGame, throwAll } from './support/play.ts';
import { cardImage, copyFromShare, shareDialog } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const COMEBACK = '1 12 12 12 12 12 12 12 12 5 1';

async function twoGames(page) {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await playGame(page, COMEBACK);
  await link(page, 'History').click();
}

test('the card is previewed, and downloaded where there is no share sheet', async ({ page }) => {
  await twoGames(page);
  await button(page, 'Share').click();
  await expect(cardImage(page)).toHaveAccessibleName('Result card: Aino wins the day');
  const downloading = page.waitForEvent('download');
  await button(page, 'Download image').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^fifty-results-\d{4}-\d\d-\d\d\.png$/);
  const png = readFileSync(await download.path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
});

test('the card and the link go through the system share sheet', async ({ page }) => {
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, url }) => void window.sent.push(files?.[0].type ?? url);
  });
  await twoGames(page);
  await button(page, 'Share').click();
  await button(page, 'Send image').click();
  await button(page, 'Send link').click();
  expect(await page.evaluate(() => window.sent)).toEqual([
    'image/png',
    expect.stringContaining('/shared#2.'),
  ]);
});

test('plain text has the standings, each game, the milestones and the highlights', async ({
  page,
}) => {
  await twoGames(page);
  await button(page, 'Share').click();
  await page.getByText('What is shared').click();
  await expect(shareDialog(page)).toContainText('First win');
  const lines = (await copyFromShare(page, 'Copy text')).split('\n').filter(Boolean);
  expect(lines.toSpliced(1, 1)).toEqual([
    'Aino wins the day',
    '1. Aino: 2 of 2 wins',
    '2. Ben: 0 of 2 wins',
    'Games',
    '1. Aino wins: Aino 50, Ben 4',
    '2. Aino wins: Aino 50, Ben 25',
    '★ First win at Mölkky: Aino',
    '★ First five-throw game: Aino',
    '★ Aino won in 5 throws',
    '★ Aino went 6 throws without a miss',
    'Scored with Fifty',
  ]);
});

test('a link that the browser will not copy is shown to copy by hand', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await twoGames(page);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByRole('textbox', { name: /Copy it from here/ })).toHaveValue(
    /\/shared#2\./,
  );
});

test('End session opens Share, also for games that it erases', async ({ page }) => {
  await twoGames(page);
  await button(page, 'End session').click();
  await button(page, 'Erase the games').click();
  await expect(cardImage(page)).toHaveAccessibleName('Result card: Aino wins the day');
  await page.goto(await copyFromShare(page));
  await expect(page.getByRole('article')).toHaveCount(2);
});

test('a past session and a single game can be shared', async ({ page }) => {
  await twoGames(page);
  await button(page, 'End session').click();
  await button(page, 'Keep the games').click();
  await button(shareDialog(page), 'Close').click();
  await page.getByRole('link', { name: /^Last session/ }).click();
  await button(page, 'Share').click();
  await expect(cardImage(page)).toHaveAccessibleName('Result card: Aino wins the day');
  await button(shareDialog(page), 'Close').click();

  await link(page, 'Open').first().click();
  await button(dialog(page, 'Aino wins'), 'Share').click();
  await expect(cardImage(page)).toHaveAccessibleName('Result card: Aino wins');
});

test('24 long names and 30 games stay legible: inside the card, apart, and large', async ({
  page,
}) => {
  const kinds = [
    'Wilhelmiina Mäkäräinen-Wuorenheimo WWW',
    '長谷川'.repeat(12),
    '👨‍👩‍👧‍👦🇫🇮'.repeat(15),
    'Bo',
  ];
  const names = Array.from({ length: 24 }, (_, index) =>
    `${index} ${kinds[index % 4]}`.slice(0, 300),
  );
  await page.addInitScript(() => {
    window.painted = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { width } = this.measureText(text);
      const left = x - width * { left: 0, center: 0.5, right: 1 }[this.textAlign];
      const size = Number.parseFloat(this.font.match(/[\d.]+px/));
      if (text)
        window.painted.push({
          text,
          size,
          left,
          right: left + width,
          top: y - size * 0.7,
          bottom: y,
        });
      fillText.call(this, text, x, y);
    };
  });
  await page.goto(`./shared#${await fragmentOf(randomDay({ names, games: 30 }))}`);
  await button(page, 'Share').click();
  await expect(cardImage(page)).toHaveJSProperty('naturalWidth', 1620);
  const height = await cardImage(page).evaluate((image) => image.naturalHeight);
  const painted = await page.evaluate(() => window.painted);

  expect(height).toBeLessThan(2.7 * 1620);
  expect(painted.filter(({ text }) => text.endsWith(' wins')).length).toBe(30);
  expect(
    painted.filter(({ left, right, bottom }) => left < 0 || right > 1620 || bottom > height),
  ).toEqual([]);
  expect(painted.filter(({ text, size }) => size < 27 && /\p{L}{3}/u.test(text))).toEqual([]);
  expect(painted.filter(({ text }) => !text.isWellFormed() || text.includes('\u200d…'))).toEqual(
    [],
  );
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(painted.filter((a) => painted.some((b) => overlap(a, b)))).toEqual([]);

  await button(page, 'QR code').click();
  await expect(shareDialog(page)).toContainText('Too many games for a QR code');
});

test('printing gives the score sheets and nothing else', async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  await twoGames(page);
  await button(page, 'Share').click();
  await button(page, 'Print score sheet').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('table')).toHaveCount(2);
  await expect(page.getByRole('img', { name: 'Round 5: Aino +2 → 50' })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});

for (const [language, share, copy, standing, game] of [
  ['ja', '共有', 'テキストをコピー', '1. Aino：2/2 勝利', '1. Ainoの勝ち：Aino 50、Ben 4'],
  ['fr', 'Partager', 'Copier le texte', '1. Aino\u00a0: 2 sur 2', '\u00a0: Aino 50, Ben 4'],
]) {
  test(`plain text has the punctuation of its language: ${language}`, async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await twoGames(page);
    await page.addInitScript(
      (tag) => Object.defineProperty(navigator, 'languages', { value: [tag] }),
      language,
    );
    await page.reload();
    await button(page, share).click();
    await button(page, copy).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(standing);
    expect(await copied()).toContain(game);
  });
}

test('a shared result says who went out, for one game and for a day', async ({ page }) => {
  await startGame(page);
  for (const expected of ['Ben (Out): 0', 'Ben 0 (Out)']) {
    await throwAll(page, '1 0 1 0 1 0');
    await button(page, 'Share today’s results').press('Enter');
    expect(await copyFromShare(page, 'Copy text')).toContain(expected);
    await page.keyboard.press('Escape');
    await button(page, 'Rematch').press('Enter');
    await expect(page.getByTestId('score')).toHaveText(['0', '0']);
  }
});
