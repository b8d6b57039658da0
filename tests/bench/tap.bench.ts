import { writeFileSync } from 'node:fs';
import { TWELVE } from '../e2e/support/play.ts';
import { test } from '../e2e/support/test.ts';
import { clubBackup } from './support/club-backup.ts';
import { printRatio } from './support/figures.ts';
import { install } from './support/profiles.ts';
import { centreOf, startGame, tap, tapInTurn } from './support/taps.ts';

const GOAL = 1.25;

/** The least that a tap can cost: three buttons that add to one number. */
const BARE = `<meta name="viewport" content="width=device-width">
  <p data-testid="score">0</p>
  <fieldset onclick="this.previousElementSibling.textContent -= -event.target.textContent">
    <button>1</button> <button>2</button> <button>3</button>
  </fieldset>`;

for (const players of [4, 12]) {
  test(`tap to paint, ${players} players`, async ({ page, browser }) => {
    await page.goto('./');
    await startGame(page, TWELVE.slice(0, players));
    const bare = await browser.newPage();
    await bare.setContent(BARE);
    printRatio(`Tap, ${players} players / bare`, await tapInTurn([page, bare]), GOAL);
  });
}

test('tap to paint, with a large club open', async ({ site }, testInfo) => {
  test.slow();
  const backup = testInfo.outputPath('club.json');
  writeFileSync(backup, clubBackup(10_000));
  const profiles = [
    await install(testInfo.outputPath('club'), site.url, backup),
    await install(testInfo.outputPath('empty'), site.url),
  ];
  const pages = await Promise.all(profiles.map((context) => context.newPage()));
  const [withClub, without] = pages;
  await withClub.goto(`${site.url}club`);
  await centreOf(withClub, 'table');
  await tap(withClub, 'header a', 'Fifty');
  await without.goto(site.url);

  for (const page of pages) await startGame(page, TWELVE.slice(0, 4));
  const samples = await tapInTurn(pages);
  for (const context of profiles) await context.close();
  printRatio('Tap, large club / none', samples, 1);
});
