import { AINO, addAccount, box, logIn, serverTest, submit } from './support/accounts.ts';
import { BEN, clubData, expectSync, foundClub, joinClub, post, signUp } from './support/clubs.ts';
import { downloadFrom } from './support/files.ts';
import {
  englishLines,
  resize,
  sidewaysOverflow,
  smallTargets,
  spillingButtons,
  violations,
  whenLaidOut,
} from './support/looks.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  heading,
  items,
  link,
  nameField,
  playGame,
  status,
  visit,
} from './support/play.ts';
import { otherPhone } from './support/sharing.ts';
import { expect } from './support/test.ts';

const CLUB = 'c/north-park/';
const menu = (page) => button(page, `Account: ${AINO.name}`);
const space = (page, name) => page.getByRole('main').getByRole('link', { name });

async function playInClub(page, names) {
  await page.goto(CLUB);
  await expectSync(page, 'saved');
  await addPlayers(page, names);
  await playGame(page);
}

serverTest(
  'create a club, invite, join as a newcomer, claim a player and be removed',
  async ({ page, site, browser }) => {
    await addAccount(site);
    await page.goto('clubs/new');
    await link(page, 'Log in').click();
    await logIn(page);
    await box(page, 'Club name').fill('Nörth Park!');
    await expect(box(page, 'Address')).toHaveValue('north-park');
    await expect(page.getByRole('checkbox', { name: 'Public' })).not.toBeChecked();
    await submit(page, 'Create club', { Address: 'north park' });
    await expect(alert(page, 'small letters')).toBeVisible();
    await submit(page, 'Create club', { Address: 'north-park' });
    await expect(page).toHaveURL(`${site.url}${CLUB}members`);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy invitation link').click();
    await expect(alert(page, 'The link is copied')).toBeVisible();
    const invitation = await page.evaluate(() => navigator.clipboard.readText());
    await playInClub(page, ['Benny', 'Cai']);
    await expectSync(page, 'saved');

    const first = await otherPhone(browser, invitation);
    await expect(heading(first, 'Nörth Park!')).toBeVisible();
    await link(first, 'Create account').click();
    const { name, email, password } = BEN;
    await submit(first, 'Create account', {
      Name: name,
      Email: email,
      Password: password,
      'Confirm password': password,
    });
    await expect(heading(first, 'Check your mail')).toBeVisible();
    const ben = await first.context().newPage();
    await ben.goto(site.mails.at(-1).link);
    await logIn(ben, BEN);
    await button(ben, 'Join').click();
    await button(ben, 'Which player are you?').click();
    await ben.getByRole('radio', { name: 'Benny' }).check();
    await button(ben, 'That is me').click();
    await expect(status(ben, 'Waiting for an organiser')).toBeVisible();
    await expect(ben.getByRole('main')).not.toContainText(/aino@|Copy invitation|Delete the club/);

    await visit(page, 'Settings');
    await link(page, 'Members').click();
    await button(page, 'Confirm').click();
    await button(page, 'Role or removal: Benny').click();
    await button(page, 'Remove from the club').click();
    await expect(dialog(page, 'Benny')).toContainText('their results stay');
    await button(page, 'Remove from the club').click();
    await expect(items(page, 'Members')).toHaveText([/Aino Aho/]);

    await ben.reload();
    await button(ben, 'Remove from this device').click();
    await expect(ben).toHaveURL(site.url);
    await expect.poll(() => clubData(ben)).toEqual([]);
    await ben.goto(invitation);
    await button(ben, 'Join').click();
    await expect(alert(ben, 'Ask an organiser for a new one')).toBeVisible();
  },
);

serverTest(
  'an ended session removes nothing, and logging out offers what is unsent',
  async ({ page, site, context }) => {
    await foundClub(page, site);
    await page.goto(CLUB);
    await expectSync(page, 'saved');
    await context.route('**/api/clubs/*/sync', (route) => route.abort());
    await addPlayers(page, ['Cai', 'Dora']);
    await playGame(page);
    await context.clearCookies();
    await page.goto('login');
    await logIn(page);
    await menu(page).click();
    await link(page, 'North Park Owner').click();
    await expectSync(page, 'waiting');
    const otherTab = await context.newPage();
    await otherTab.goto(`${CLUB}history`);
    await expectSync(otherTab, 'waiting');

    await menu(page).click();
    await button(page, 'Log out').click();
    await button(dialog(page, 'Not sent yet'), 'Cancel').click();
    await menu(page).click();
    await button(page, 'Log out').click();
    expect((await downloadFrom(button(page, 'Download'))).text).toContain('Dora');
    await button(page, 'Remove and go on').click();
    for (const tab of [page, otherTab]) await expect(tab).toHaveURL(site.url);
    await expect(link(page, 'Log in')).toBeVisible();
    await expect.poll(() => clubData(page)).toEqual([]);
  },
);

serverTest(
  'an owner publishes the club, hands it over and leaves, and the next deletes it',
  async ({ page, site, browser }) => {
    await signUp(page, site, AINO);
    await page.goto('./');
    await addPlayers(page, ['Cai', 'Dora']);
    await playGame(page);
    await menu(page).click();
    await link(page, 'New club').click();
    await submit(page, 'Create club', { 'Club name': 'North Park' });
    await expect(page).toHaveURL(`${site.url}${CLUB}bring`);
    const ben = await otherPhone(browser, site.url);
    await joinClub(ben, site, page);

    await page.goto(`${CLUB}members`);
    for (const name of ['Public', 'Show my partnerships on my public profile']) {
      await page.getByRole('switch', { name, exact: true }).click();
      await expect(page.getByRole('switch', { name, exact: true })).toBeChecked();
    }
    await button(page, `Role or removal: ${BEN.name}`).click();
    await page.getByRole('radio', { name: /^Owner/ }).check();
    await button(page, 'Save').click();
    await button(page, 'Leave the club').click();
    await button(dialog(page, 'Leave the club'), 'Leave the club').click();
    await expect(page).toHaveURL(site.url);
    await expect(menu(page)).toBeVisible();
    await expect.poll(() => clubData(page)).toEqual([]);

    await ben.goto(`${site.url}${CLUB}members`);
    await button(ben, 'Delete the club').click();
    await button(ben, 'Delete for good').click();
    await expect(alert(ben, 'not the club’s address')).toBeVisible();
    await submit(ben, 'Delete for good', { 'Type the club’s address: north-park': 'north-park' });
    await expect(ben).toHaveURL(site.url);
    expect((await fetch(`${site.url}api/clubs/north-park`)).status).toBe(404);
  },
);

serverTest.describe(() => {
  serverTest.use({ serviceWorkers: 'allow' });

  serverTest(
    'with no server the spaces switch, and the installed app reopens the last',
    async ({ page, site, context }) => {
      await foundClub(page, site);
      await page.goto(CLUB);
      await expectSync(page, 'saved');
      await page.evaluate(() => navigator.serviceWorker.ready);
      await site.stop();
      await page.goto(`${CLUB}clubs`);
      await space(page, 'This phone').click();
      await expect(page).toHaveURL(site.url);
      await page.goto('clubs');
      await space(page, 'North Park').click();
      await page.waitForURL(site.url + CLUB);

      const app = await context.newPage();
      await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await app.goto('./', { waitUntil: 'commit' });
      await expectSync(app, 'waiting');
      await app.goto('./');
      await expect(nameField(app)).toBeVisible();
      await expect(app).toHaveURL(site.url);
    },
  );
});

serverTest(
  'the screens of clubs fit 320 px and pass axe, in every language',
  async ({ page, site, browser }) => {
    await foundClub(page, site, 'Kyykkäseuranmestaruuskilpailut 2026');
    await playInClub(page, ['Benny', 'Cai']);
    await expectSync(page, 'saved');
    const ben = await otherPhone(browser, site.url);
    await joinClub(ben, site, page);
    await ben.goto(`${site.url}${CLUB}members`);
    await button(ben, 'Which player are you?').click();
    await ben.getByRole('radio', { name: 'Benny' }).check();
    await button(ben, 'That is me').click();
    await expect(status(ben, 'Waiting for an organiser')).toBeVisible();
    await ben.close();
    const { token } = await post(page, site, 'clubs/north-park/invitations');
    await resize(page, 320, 640);

    for (const language of ['en', 'de', 'fi', 'fr', 'ja']) {
      const { clubsText: t } = await import(`../../src/i18n/${language}/clubs.ts`);
      const check = async (screen, shown) => {
        await expect(shown).toBeVisible();
        await whenLaidOut(page);
        const found = {
          overflow: await page.evaluate(sidewaysOverflow),
          small: await page.evaluate(smallTargets),
          spilling: await page.evaluate(spillingButtons),
          axe: language === 'en' ? await violations(page) : [],
          english: language === 'ja' ? await englishLines(page) : [],
        };
        expect
          .soft(found, `${screen} in ${language}`)
          .toEqual({ overflow: 0, small: [], spilling: [], axe: [], english: [] });
      };
      await page.evaluate((code) => localStorage.setItem('fifty:language', code), language);
      await page.goto(`join#${token}`);
      await check('invitation', button(page, t.join));
      await page.goto(`${CLUB}members`);
      await check('members', button(page, t.confirm));
      for (const name of [t.showCode, t.whichPlayer, t.manage(BEN.name), t.deleteClub]) {
        await button(page, name).click();
        await check(name, page.getByRole('dialog'));
        await page.keyboard.press('Escape');
      }
      await link(page, t.clubs).click();
      await check('clubs', link(page, t.newClub));
      await link(page, t.newClub).click();
      await check('new club', button(page, t.createClub));
      const { notificationText } = await import(`../../src/i18n/${language}/notifications.ts`);
      await page.goto(`${CLUB}notifications`);
      await check('notifications', heading(page, notificationText.defaults));
    }
  },
);
