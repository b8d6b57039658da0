import { makeWorkbook, rowsXml } from '../support/workbooks.ts';
import { AINO, addAccount, box, logIn, serverTest, submit } from './support/accounts.ts';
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
  expectResults,
  expectScores,
  heading,
  link,
  nameField,
  playGame,
  pressStart,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { cardImage } from './support/sharing.ts';
import { choose, commit, GENERAL } from './support/sheets.ts';
import { expect, test } from './support/test.ts';

const NEW_PASSWORD = 'Exactly-50!';

const menu = (page, name = AINO.name) => button(page, `Account: ${name}`);
const headerLogin = (page) => link(page.getByRole('banner'), 'Log in');
const twice = (password) => ({ 'New password': password, 'Confirm password': password });

async function sessionCookie(context) {
  return (await context.cookies()).find(({ name }) => name.endsWith('session_token'));
}

async function openAccount(page) {
  await menu(page).press('Enter');
  await link(page, 'Account').press('Enter');
}

serverTest('register, confirm by mail, log in, rename and log out', async ({ page, site }) => {
  await page.goto('./');
  await headerLogin(page).click();
  await link(page, 'Create account').press('Enter');
  await submit(page, 'Create account', {
    Name: AINO.name,
    Email: 'ano@example.org',
    Password: 'b1',
  });
  await expect(alert(page, 'does not meet every rule')).toBeVisible();
  await expect(box(page, 'Password')).toBeFocused();
  await expect(page.getByRole('listitem').filter({ hasText: '(done)' })).toHaveText([
    /small letter/,
    /digit/,
  ]);
  await button(page, 'Show password').first().press('Enter');
  await expect(box(page, 'Password')).toHaveAttribute('type', 'text');
  await submit(page, 'Create account', { Password: AINO.password, 'Confirm password': 'other' });
  await expect(alert(page, 'not the same')).toBeVisible();
  await box(page, 'Confirm password').fill(AINO.password);
  await page.locator('form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await expect(heading(page, 'Check your mail')).toBeFocused();

  await button(page, 'Correct the address').press('Enter');
  await submit(page, 'Create account', { Email: AINO.email });
  await button(page, 'Send again').press('Enter');
  await expect(alert(page, 'Sent again')).toBeVisible();
  expect(site.mails.map(({ to }) => to)).toEqual(['ano@example.org', AINO.email, AINO.email]);

  await page.goto(site.mails[1].link);
  await expect(alert(page, 'That link no longer works')).toBeVisible();
  await logIn(page);
  await expect(alert(page, 'first confirm your address')).toBeVisible();
  await page.goto(site.mails[2].link);
  await expect(status(page, 'Your address is confirmed')).toBeVisible();
  await logIn(page);
  await openAccount(page);
  expect((await sessionCookie(page.context())).expires).toBe(-1);
  await expect(menu(page)).toBeHidden();

  await page.getByRole('button', { name: 'Change name' }).press('Enter');
  await submit(page, 'Save', { Name: 'Aino Ek' });
  await expect(dialog(page, 'Change name')).toBeHidden();
  await page.goto('./');
  await menu(page, 'Aino Ek').press('Enter');
  await button(page, 'Log out').press('Enter');
  await expect(headerLogin(page)).toBeVisible();
  expect(await sessionCookie(page.context())).toBeUndefined();
  await page.goto('account');
  await expect(page).toHaveURL(`${site.url}login`);
});

serverTest(
  'five wrong passwords lock, a reset unlocks, and a login is remembered',
  async ({ page, site }) => {
    await addAccount(site);
    await page.goto('login');
    for (const attempt of [1, 2, 3, 4, 5]) {
      await logIn(page, { ...AINO, password: `wrong ${attempt}` });
      await expect(alert(page, 'The email or the password is wrong')).toBeVisible();
    }
    await logIn(page);
    await expect(alert(page, 'Try again in 15 minutes')).toBeVisible();

    await link(page, 'Forgot password').press('Enter');
    await button(page, 'Send link').press('Enter');
    await expect(heading(page, 'Check your mail')).toBeVisible();
    await expect.poll(() => site.mails.at(-1).link).toContain('reset#');
    await page.goto(site.mails.at(-1).link);
    await submit(page, 'Change password', twice(NEW_PASSWORD));
    await expect(status(page, 'Your password is changed')).toBeVisible();
    await box(page, 'Remember me').check();
    await logIn(page, { ...AINO, password: NEW_PASSWORD });
    await expect(menu(page)).toBeVisible();
    const { expires } = await sessionCookie(page.context());
    expect(expires).toBeGreaterThan(Date.now() / 1000 + 30 * 86_400);

    await page.goto(site.mails.at(-1).link);
    await submit(page, 'Change password', twice(AINO.password));
    await expect(heading(page, 'This link no longer works')).toBeVisible();
    await expect(link(page, 'Get a new link')).toBeVisible();
  },
);

serverTest('change the address and the password, download, and delete', async ({ page, site }) => {
  const moved = { email: 'aino@example.net', password: NEW_PASSWORD };
  await addAccount(site);
  await page.goto('login');
  await logIn(page);
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await openAccount(page);

  await page.getByRole('button', { name: 'Change email' }).press('Enter');
  await submit(page, 'Send link', { 'New email': moved.email, Password: 'wrong' });
  await expect(alert(page, 'That is not your password')).toBeVisible();
  await submit(page, 'Send link', { Password: AINO.password });
  await expect(dialog(page, 'Check your mail')).toContainText(moved.email);
  await page.goto(site.mails.at(-1).link);
  await link(status(page, `You are logged in as ${moved.email}`), 'Account').press('Enter');

  const { text } = await downloadFrom(button(page, 'Download my data'));
  expect(JSON.parse(text).account).toMatchObject({ name: AINO.name, email: moved.email });
  await button(page, 'Change password').press('Enter');
  await submit(page, 'Save', { 'Current password': AINO.password, ...twice(NEW_PASSWORD) });
  await expect(alert(page, 'Your password is changed')).toBeVisible();
  await button(page, 'Log out').press('Enter');
  await headerLogin(page).press('Enter');
  await logIn(page, moved);

  await openAccount(page);
  await button(page, 'Delete my account').press('Enter');
  await submit(page, 'Delete for good', { Password: NEW_PASSWORD });
  await headerLogin(page).press('Enter');
  await logIn(page, moved);
  await expect(alert(page, 'The email or the password is wrong')).toBeVisible();
  await visit(page, 'History');
  await expectResults(page, [/Aino/]);
});

serverTest('a session that ends under an open form leads to the login', async ({ page, site }) => {
  await addAccount(site);
  await page.goto('login');
  await logIn(page);
  await openAccount(page);
  await page.getByRole('button', { name: 'Change name' }).press('Enter');
  await page.context().clearCookies();
  await submit(page, 'Save', { Name: 'Aino Ek' });
  await expect(alert(page, 'You are no longer logged in')).toBeVisible();
  await expect(page).toHaveURL(`${site.url}login`);
});

serverTest.describe(() => {
  serverTest.use({ printsMail: true });

  serverTest(
    'a server that prints its mails says so, and no signal loses nothing',
    async ({ page, site }) => {
      await page.goto('register');
      await box(page, 'Name').fill(AINO.name);
      await page.context().setOffline(true);
      const { email, password } = AINO;
      await submit(page, 'Create account', {
        Email: email,
        Password: password,
        'Confirm password': password,
      });
      await expect(alert(page, 'The server cannot be reached')).toBeVisible();
      await page.context().setOffline(false);
      await button(page, 'Create account').press('Enter');
      await expect(status(page, 'This server sends no mail')).toBeVisible();
      await expect.poll(site.printed).toContain(`To: ${email}`);
    },
  );
});

serverTest.describe(() => {
  serverTest.use({ serviceWorkers: 'allow' });

  serverTest(
    'the app works under the server’s policy, and goes on without the server',
    async ({ page, site }) => {
      await addAccount(site);
      const answer = await page.goto('import');
      expect(answer.headers()['content-security-policy']).toContain("default-src 'self'");
      const rows = rowsXml([GENERAL.split(','), ['Cai', 50, 'Dora', 38]]);
      await choose(page, makeWorkbook([{ name: 'June', rows }]), 'club.xlsx');
      await commit(page);
      await page.goto('login');
      await logIn(page);
      await addPlayers(page, ['Aino', 'Ben']);
      await playGame(page);
      await visit(page, 'History');
      await button(page, 'Share').press('Enter');
      await expect(cardImage(page)).toHaveJSProperty('naturalWidth', 1080);

      await page.goto('./');
      await page.evaluate(() => navigator.serviceWorker.ready);
      await pressStart(page);
      await throwAll(page, '12');
      await site.stop();
      await throwAll(page, '5');
      await expectScores(page, [12, 5]);
      const asked = page.waitForEvent('requestfailed', (request) =>
        request.url().includes('/api/'),
      );
      await page.goto('./');
      await asked;
      await menu(page).press('Enter');
      await expect(page.getByRole('alert')).toHaveCount(0);
      await button(page, 'Log out').press('Enter');
      await expect(alert(page, 'The server cannot be reached')).toBeVisible();
      await expect(menu(page)).toBeVisible();
    },
  );
});

test('the static build has no accounts, and asks for none', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  for (const address of ['register', 'login', 'forgot', 'reset', 'account']) {
    await page.goto(address);
    await expect(heading(page, 'Page not found')).toBeVisible();
  }
  await page.goto('./');
  await expect(nameField(page)).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('banner').getByRole('link')).toHaveText(['Fifty', 'New game']);
  expect(asked.filter((url) => /\/api\/|\/Account/.test(url))).toEqual([]);
});

serverTest('every screen fits 320 px and passes axe, in every language', async ({ page, site }) => {
  const field = (name) => page.locator(`input[name=${name}]`);
  const send = () => page.locator('[type=submit]').press('Enter');
  const headerHeight = async () => (await page.getByRole('banner').boundingBox()).height;
  const goTo = (address) => page.locator(`a[href$="/${address}"]`).press('Enter');
  await addAccount(site);
  await page.goto('./');

  for (const language of ['en', 'de', 'fi', 'fr', 'ja']) {
    const check = async (screen, shown) => {
      const where = `${screen} in ${language}`;
      await expect(page.locator(shown).first(), where).toBeVisible();
      await whenLaidOut(page);
      const found = {
        overflow: await page.evaluate(sidewaysOverflow),
        small: await page.evaluate(smallTargets),
        spilling: await page.evaluate(spillingButtons),
        axe: await violations(page),
        english: language === 'ja' ? await englishLines(page) : [],
      };
      expect
        .soft(found, where)
        .toEqual({ overflow: 0, small: [], spilling: [], axe: [], english: [] });
    };
    await page.evaluate((code) => localStorage.setItem('fifty:language', code), language);
    await resize(page, 320, 640);
    await page.goto('reset#ended');
    await check('reset', 'form');
    for (const name of ['newPassword', 'repeated']) await field(name).fill(NEW_PASSWORD);
    await send();
    await check('ended reset', 'a[href$="/forgot"]');
    await goTo('forgot');
    await check('forgot', 'form');

    await page.goto('login?link=ended');
    await check('login', '[role=alert]');
    await goTo('register');
    await field('name').fill('Ben');
    await field('email').fill(`ben.${'long'.repeat(9)}@example.${language}`);
    await send();
    await check('register', '[role=alert]');
    for (const name of ['newPassword', 'repeated']) await field(name).fill(NEW_PASSWORD);
    await send();
    await check('mail sent', 'main [role=status]');
    const { mailText } = await import(`../../src/i18n/${language}/mail.ts`);
    expect(site.mails.at(-1).subject).toBe(mailText.confirm.subject);

    await goTo('login');
    await field('email').fill(AINO.email);
    await field('password').fill(AINO.password);
    await send();
    await page.locator('header [aria-expanded]').press('Enter');
    await check('menu', 'a[href$="/account"]');
    await goTo('account');
    const buttons = page.locator('.picture-card button');
    await check('account', '.picture-card button');
    for (const place of [0, 1, 2, 5]) {
      await buttons.nth(place).press('Enter');
      await check(`dialog ${place}`, 'dialog form');
      await page.keyboard.press('Escape');
    }
    await buttons.nth(4).press('Enter');
    await expect(page.locator('header a[href$="/login"]')).toBeVisible();
    for (const width of [320, 640, 1024, 1280]) {
      await resize(page, width, 640);
      expect.soft(await headerHeight(), `one row at ${width} px in ${language}`).toBeLessThan(88);
    }
  }
});
