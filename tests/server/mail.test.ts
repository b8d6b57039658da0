import { expect, test } from 'vitest';
import { age } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import { confirmed, expectOutcome, newAddress, PASSWORD, Visitor } from './support/visitor.ts';

const URL_FLAG = 'https://club.example.org';
const site = sharedSite({
  url: URL_FLAG,
  flags: ['--mail-from', 'Mölkky Club <club@example.org>', '--trust-proxy'],
});

test.each(['en', 'fi', 'fr', 'de', 'ja'])(
  'all five mails come in %s, with links from --url whatever the request says',
  async (language) => {
    const { mailText } = await import(`../../src/i18n/${language}/mail.ts`);
    const aino = new Visitor(site, newAddress(), {
      'accept-language': language,
      host: 'other.example',
      'x-forwarded-host': 'other.example',
    });
    const before = site.inbox.mails.length;
    await aino.register({ callbackURL: 'https://other.example' });
    expect(await aino.open()).toBe('confirmed');
    await aino.register();
    await aino.askForReset();
    await aino.logIn();
    await aino.post('change-email', { newEmail: newAddress(), password: PASSWORD });
    await aino.open(site.inbox.mails.at(-1).link);
    await expect.poll(() => site.inbox.mails).toHaveLength(before + 5);
    const mails = site.inbox.mails.slice(before);
    expect(mails.at(-1).recipients).toEqual([aino.email]);
    expect(mails.map(({ link }) => link.replace(/(?<=[=#])[\w-]{24,}$/, ''))).toEqual([
      `${URL_FLAG}/api/auth/verify-email?token=`,
      `${URL_FLAG}/login`,
      `${URL_FLAG}/reset#`,
      `${URL_FLAG}/api/auth/verify-email?token=`,
      `${URL_FLAG}/account`,
    ]);
    for (const [n, kind] of ['confirm', 'known', 'reset', 'move', 'moved'].entries()) {
      const { subject, before, after } = mailText[kind];
      expect(mails[n]).toMatchObject({
        subject,
        text: `${before}\n\n${mails[n].link}\n\n${after}\n`,
        from: { value: [{ name: 'Mölkky Club', address: 'club@example.org' }] },
      });
    }
  },
);

test.each([
  ['sv-SE, fi-FI;q=0.9, en;q=0.8', 'fi'],
  ['sv', 'en'],
  [';;,,*', 'en'],
  [undefined, 'en'],
])('Accept-Language %s gives %s', async (header, language) => {
  const aino = new Visitor(site, newAddress(), { 'accept-language': header });
  await aino.register();
  expect(site.inbox.last(aino.email).headers.get('content-language')).toBe(language);
});

test('an address gets ten mails an hour', async () => {
  const aino = await confirmed(site);
  const ask = () => aino.post('request-password-reset', { email: aino.email });
  await Promise.all(Array.from({ length: 12 }, ask));
  const { headers } = await expectOutcome(aino.register(), '429 TOO_MANY_REQUESTS');
  expect(headers['retry-after']).toSatisfy((seconds) => seconds > 3_000 && seconds <= 3_600);
  await expect.poll(() => site.inbox.to(aino.email)).toHaveLength(10);
  await age(site, 60);
  await expectOutcome(ask(), '200');
});
