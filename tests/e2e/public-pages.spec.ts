import { playerCalled, RECORDS, tournamentCalled } from '../support/public-club.ts';
import { logIn, serverTest as test } from './support/accounts.ts';
import { sidewaysOverflow, smallTargets, violations, whenLaidOut } from './support/looks.ts';
import { button } from './support/play.ts';
import { clubMaker } from './support/public-club.ts';
import { expect } from './support/test.ts';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });
const table = (page) => page.getByRole('table', { name: 'Rankings' });
const names = (page) => table(page).getByRole('link');
const SWISS = `tournaments/${tournamentCalled('Thursday Swiss').id}`;

async function addClub(site, request, isPublic) {
  await (await clubMaker(site, request))('park', RECORDS, isPublic);
}

async function expectUsable(page) {
  await whenLaidOut(page);
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

test('a visitor reads a club on a small phone, which keeps none of it', async ({
  page,
  site,
  request,
}) => {
  await addClub(site, request);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('c/park');
  await expect(heading(page)).toHaveText('North Park');
  await expect(page.getByRole('group', { name: 'Game' }).getByRole('button')).toHaveText([
    'Mölkky',
    'Euchre',
  ]);
  await button(page, 'Mölkky').click();
  await expect(names(page)).toHaveCount(12);
  await expect(names(page).first()).toHaveText('Maya');
  await expect(page.getByTestId('podium')).toContainText('1059');
  await expectUsable(page);
  await button(table(page), 'Games').click();
  await expect(names(page).first()).toHaveText(/Noor|Otso/);
  await page.getByRole('searchbox').fill('zoe');
  await expect(names(page)).toHaveText(['Zoë']);

  await names(page).click();
  await expect(page).toHaveURL(`c/park/club/players/${playerCalled('Zoë').id}?game=molkky`);
  await expect(page.getByRole('list', { name: 'Recent games' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await expectUsable(page);

  const navigation = page.getByRole('navigation', { name: 'Main' });
  await expect(navigation.getByRole('link')).toHaveText(['Play', 'Club', 'Tournaments']);
  await link(navigation, 'Tournaments').click();
  await page.getByRole('link', { name: /Thursday Swiss/ }).click();
  await expect(page.getByTestId('champion')).toHaveText('Maya');
  await expectUsable(page);
  await link(page, 'Rounds').click();
  await expect(page.getByText('Round 3')).toBeVisible();

  const stored = await page.evaluate(async () =>
    JSON.stringify([localStorage, sessionStorage, await indexedDB.databases()]),
  );
  expect(stored).not.toMatch(/park|fifty:club/i);
  await link(navigation, 'Play').click();
  await expect(page.getByRole('textbox', { name: 'Player name' })).toBeVisible();
  await expect(page).toHaveURL(site.url);
});

for (const [club, isPublic, title] of [
  ['private', false, 'Club not found'],
  ['public', true, 'Thursday Swiss'],
]) {
  test(`a member logs in at a ${club} club’s address, and gets their space there`, async ({
    page,
    site,
    request,
  }) => {
    await addClub(site, request, isPublic);
    await page.goto(`c/park/${SWISS}`);
    await expect(heading(page)).toHaveText(title);
    await link(page.getByRole(isPublic ? 'banner' : 'main'), 'Log in').click();
    await logIn(page);
    await expect(page).toHaveURL(`c/park/${SWISS}`);
    await expect(link(page, 'History')).toHaveAttribute('href', '/c/park/history');
  });
}

test('a visitor is told why a page does not come, and can try again', async ({
  page,
  site,
  request,
}) => {
  await addClub(site, request);
  await page.goto('c/park/history');
  await expect(heading(page)).toHaveText('For members only');
  await page.route('**/rankings', (route) => route.abort('internetdisconnected'), { times: 1 });
  await link(page, 'Rankings').click();
  await expect(page.getByText('Check your signal')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(names(page).first()).toHaveText('Noor');

  await page.route('**/api/clubs/park', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.reload();
  await expect(heading(page)).toHaveText('The club cannot be reached');
  await button(page, 'Try again').click();
  await expect(names(page).first()).toHaveText('Noor');
});
