import { cutNames, longName } from './support/cut-names.ts';
import { resize } from './support/looks.ts';
import { PAPER, printedBoxes } from './support/paper.ts';
import { button, heading, link, startGame, throwAll } from './support/play.ts';
import { afterRounds, ofTeams, storeTournament } from './support/stored-tournament.ts';
import { expect, test } from './support/test.ts';
import { fromMenu, openTab } from './support/tournaments.ts';

test.use({ viewport: { width: 1440, height: 900 } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => undefined;
  }),
);

async function expectWholeNames(page, width = 1440, height = 900) {
  await resize(page, width, height);
  await expect(page.getByText(/#\d/).filter({ visible: true }).first()).toBeVisible();
  expect(await page.evaluate(cutNames)).toEqual([]);
}

/** Letter is the shorter paper, and A4 the narrower. */
async function expectWholeOnPaper(page, paper, boxes) {
  await button(page, paper).press('Enter');
  await page.emulateMedia({ media: 'print' });
  await expectWholeNames(page, PAPER.width, PAPER.height);
  for (const format of ['A4', 'Letter'] as const) {
    const printed = await printedBoxes(page, boxes, format);
    expect(printed.length).toBeGreaterThan(0);
    expect(printed.filter(({ pages }) => pages !== 1)).toEqual([]);
  }
  await page.emulateMedia({ media: 'screen' });
}

const TWO_UP_TWO_DOWN = { groups: 6, lower: 2, places: 256 };

const EVENTS = {
  'a round robin': () => afterRounds(ofTeams('roundRobin', 6, 2)),
  'a single elimination': () =>
    afterRounds(ofTeams('singleElimination', 40, 1, { consolation: true }), 3),
  'a double elimination': () => afterRounds(ofTeams('doubleElimination', 12, 2), 3),
  Swiss: () => afterRounds(ofTeams('swiss', 41, 2), 1),
  'rotating partners': () => afterRounds(ofTeams('rotating', 9, 1, { progressive: true }), 2),
  groups: () => afterRounds(ofTeams('groups', 24, 2, TWO_UP_TWO_DOWN), 5),
  heats: () => afterRounds(ofTeams('heats', 14, 2, { heatSize: 6 }), 3),
  'a club night': () => afterRounds(ofTeams('clubNight', 9, 1), 2),
};

for (const [name, make] of Object.entries(EVENTS)) {
  test(`${name}: a desktop and paper cut no name, and no page ends in a match`, async ({
    page,
  }) => {
    const view = make();
    const address = await storeTournament(page, view, longName);
    await page.goto(`${address}/display`);
    await expectWholeNames(page);

    await page.goto(address);
    await expectWholeNames(page);
    for (const tab of await page.getByRole('main').locator('nav a').allInnerTexts()) {
      await openTab(page, tab);
      await expectWholeNames(page);
    }

    await fromMenu(page, 'Print');
    await expectWholeOnPaper(page, /^Standings and schedule/, '.fixture, .bracket, tbody td');
    if (view.fixtures.some(({ due }) => due))
      await expectWholeOnPaper(page, /^Score cards for the matches to play now/, '.court-card');
    if (view.settings.progressive) await expectWholeOnPaper(page, /^Tally cards/, '.tally-card');
  });
}

test('a final heat goes by that name, and a blank card has a row for each side', async ({
  page,
}) => {
  const address = await storeTournament(page, EVENTS.heats(), longName);
  await page.goto(`${address}/display`);
  await expect(heading(page, 'Final heat')).toBeVisible();

  await page.goto(address);
  await fromMenu(page, 'Print');
  const paper = page.locator('.printable');
  await button(page, /^Standings and schedule/).press('Enter');
  await expect(paper.locator('section:has(> .bracket) :is(h2, h3)')).toHaveText(['Final heat']);
  await button(page, /^Blank score cards/).press('Enter');
  await expect(paper.locator('article').first().locator('tr:has(td)')).toHaveCount(6);
});

test('on a desktop, a game shortens a name only above its keys, and its replay none', async ({
  page,
}) => {
  await startGame(page, [1, 2, 4, 5].map(longName));
  await throwAll(page, '12 1 2 3');
  await expect(page.getByRole('columnheader', { name: longName(5) })).toBeVisible();
  // Who throws, and who is next.
  expect(await page.evaluate(cutNames)).toEqual([
    expect.stringMatching(/^<p .*#1/),
    expect.stringMatching(/^<b .*#2/),
  ]);
  await page.goto(page.url().replace('/game/', '/replay/'));
  await expect(page.getByTestId('chance')).toHaveCount(4);
  expect(await page.evaluate(cutNames)).toEqual([]);
});

const BOARDS = [
  ['two sides in sets', './?rules=competition', [1, 2]],
  ['pairs at Euchre', './?game=euchre', [1, 2, 4, 5]],
  ['twelve sides', './', [1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17]],
] as const;

for (const [name, lobby, numbers] of BOARDS) {
  test(`${name}: a desktop’s boards cut no name, and the TV’s needs no scrolling`, async ({
    page,
  }) => {
    await startGame(page, numbers.map(longName), lobby);
    const game = page.url();
    const board = page.getByRole('list', { name: 'Scores' });
    await expect(board).toBeVisible();
    expect((await page.evaluate(cutNames)).filter((cut) => cut.includes('side-'))).toEqual([]);

    await page.goto(game.replace('/game/', '/display/'));
    await expect(board).toBeVisible();
    await expectWholeNames(page);
    expect(await board.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);

    await page.goto('./');
    await expect(link(page, 'Continue')).toBeVisible();
    await expectWholeNames(page);
  });
}
