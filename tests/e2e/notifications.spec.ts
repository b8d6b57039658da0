import { serverTest } from './support/accounts.ts';
import { BEN, expectSync, foundClub, joinClub } from './support/clubs.ts';
import { resize, sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import { button, heading, items, link, startGame, status, visit } from './support/play.ts';
import { otherPhone } from './support/sharing.ts';
import { expect } from './support/test.ts';
import { fillIn, fixtures } from './support/tournaments.ts';

const CLUB = 'c/north-park/';
const CALL = 'Your match is called to court 1';

const channel = (page, name) =>
  page.getByRole('group', { name: 'Your match is called' }).getByRole('radio', { name });

async function expectUsable(page) {
  await resize(page, 320, 568);
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

serverTest(
  'a call shows outside a game and with no signal, and its mail turns it off',
  async ({ page, site, browser }) => {
    await foundClub(page, site);
    const ben = await otherPhone(browser, site.url);
    await joinClub(ben, site, page);
    await ben.goto(`${site.url}${CLUB}settings`);
    await link(ben, 'Notifications').click();
    await expect(heading(ben, 'Nothing new')).toBeVisible();
    const saved = ben.waitForResponse(/me\/notifications$/);
    await channel(ben, 'Mail').check();
    await saved;
    await startGame(ben, ['Cai', 'Dee'], `${site.url}${CLUB}`);
    const game = ben.url();

    await page.goto(`${CLUB}tournaments/new`);
    await expectSync(page, 'saved');
    await fillIn(page, { Name: 'Summer Open', Entrants: `${BEN.name}\nEeva` });
    await button(page, 'Create').press('Enter');
    await expect.poll(() => site.mails.at(-1).subject).toBe(`${CALL} · North Park`);

    await ben.goto(`${site.url}${CLUB}history`);
    await expect(status(ben, CALL)).toBeVisible();
    await expectUsable(ben);
    await ben.goto(game);
    await expectSync(ben, 'saved');
    await expect(ben.getByRole('group', { name: 'Throw' })).toBeVisible();
    await expect(status(ben, CALL)).toHaveCount(0);

    await ben.route('**/api/**', (route) => route.abort());
    await ben.goto(`${site.url}${CLUB}notifications`);
    const call = items(ben, 'Notifications');
    await expect(call).toHaveText([/court 1Summer OpenAgainst Eeva.*New$/]);
    await expectUsable(ben);
    await call.getByRole('link').click();
    await expect(fixtures(ben)).toHaveCount(1);
    await visit(ben, 'Settings');
    await link(ben, 'Notifications').click();
    await expect(call).toHaveText([/Against Eeva.*\d$/]);
    await ben.unroute('**/api/**');

    const reader = await otherPhone(browser, site.mails.at(-1).text.match(/\S+#\S+/)[0]);
    await expect(button(reader, 'Turn off')).toBeVisible();
    await expectUsable(reader);
    await button(reader, 'Turn off').click();
    await expect(heading(reader, 'Turned off')).toBeVisible();
    await ben.reload();
    await expect(channel(ben, 'Off')).toBeChecked();
  },
);
