import { expect, onTestFinished, test } from 'vitest';
import { started } from '../unit/support/tournaments.ts';
import { api, remove } from './support/club.ts';
import {
  ageNotifications,
  choose,
  deleteGames,
  gameOf,
  inboxOf,
  liveAt,
  playerOf,
  publish,
} from './support/notifications.ts';
import { sharedSite } from './support/site.ts';
import { clubWithPhones } from './support/sync.ts';
import { expectOutcome, PASSWORD as password, send, Visitor } from './support/visitor.ts';

const site = sharedSite();

const headerOf = ({ headerLines }, name) =>
  headerLines.find(({ key }) => key === name)?.line.replace(/^\S+\s+/, '');

const mailsTo = ({ visitor }) =>
  site.inbox.to(visitor.email).filter((mail) => headerOf(mail, 'list-unsubscribe'));

const queuedFor = ({ info }) =>
  site.sql(
    `select * from notification where "userId" = '${info.membership.account}' and "mailAt" is not null`,
  );

/** Their mails, once none waits. */
async function settled(phone) {
  await expect.poll(() => queuedFor(phone)).toEqual([]);
  return mailsTo(phone);
}

/** Until a process has put these members' mails off, for less than the five minutes of sending one. */
async function putOff(...phones) {
  const isPutOff = ({ mailAt, mailTries }) => mailTries > 0 && mailAt < Date.now() / 1000 + 200;
  for (const phone of phones) {
    await expect.poll(async () => (await queuedFor(phone)).map(isPutOff)).toEqual([true]);
  }
}

async function clubThatMails(...roles) {
  const phones = await clubWithPhones(site, ...roles);
  await choose(phones[0], 'changed', 'mail', 'notifications/defaults');
  return phones;
}

const changeResultOf = async (owner, member) => deleteGames(owner, await gameOf(owner, member));

test('a call is mailed in the member’s language, with names as text', async () => {
  const [owner, member, quiet] = await clubWithPhones(site, 'member', 'member');
  member.visitor.headers = { 'accept-language': 'fi' };
  await member.sync();
  const club = '<b>Pins</b>\r\nBcc: x@example.org';
  await site.sql(`update club set name = '${club}' where id = '${owner.info.id}'`);
  await choose(member, 'called', 'mail');
  const day = await liveAt(site, member, 12);
  const field = `${playerOf(member)} ${playerOf(quiet)}`;
  await publish(
    owner,
    started('singleElimination', field, { name: '<i>Kesä</i> Open', date: day() }),
  );

  const [mail, ...more] = await settled(member);
  expect([more, await settled(quiet)]).toEqual([[], []]);
  expect(mail).toMatchObject({
    recipients: [member.visitor.email],
    subject: 'Ottelusi on kuulutettu kentälle 1 · <b>Pins</b> Bcc: x@example.org',
    html: false,
    link: `${site.url}c/${owner.info.slug}/tournaments/t1`,
  });
  expect(mail.text).toContain('\n<i>Kesä</i> Open\nVastassa Aino\n');
  expect(headerOf(mail, 'bcc')).toBeUndefined();
});

test('each member gets one mail, though a slow mail server keeps it in the queue', async () => {
  const [owner, first, second] = await clubThatMails('member', 'member');
  let release = null;
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  let arrived = 0;
  site.inbox.beforeAccepting = () => (++arrived === 1 ? slow : undefined);
  onTestFinished(() => release());
  await changeResultOf(owner, first);
  await expect.poll(() => arrived).toBe(1);
  // The push does not wait for it. With two processes, the other one goes through the queue meanwhile.
  await changeResultOf(owner, second);
  if (site.processes.length > 1) await settled(second);
  release();
  expect([(await settled(first)).length, (await settled(second)).length, arrived]).toEqual([
    1, 1, 2,
  ]);
});

test('what follows within half an hour waits, and goes in one mail', async () => {
  const [owner, member] = await clubThatMails('member');
  await changeResultOf(owner, member);
  await settled(member);
  await changeResultOf(owner, member);
  await changeResultOf(owner, member);
  const waits = ({ mailAt }) => mailAt > Date.now() / 1000 + 600;
  await expect.poll(async () => (await queuedFor(member)).map(waits)).toEqual([true, true]);
  await ageNotifications(site, 30);
  const listed = ({ text }) => text.match(/Changed by Aino/g).length;
  expect((await settled(member)).map(listed)).toEqual([1, 2]);
});

test('with the mail server down pushes go on, and what is still worth sending is sent later', async () => {
  const [owner, member, called, removed] = await clubThatMails('member', 'member', 'member');
  await choose(called, 'called', 'mail');
  const day = await liveAt(site, called, 12);
  await site.inbox.stop();
  await changeResultOf(owner, member);
  await changeResultOf(owner, removed);
  await publish(owner, started('singleElimination', `${playerOf(called)} b`, { date: day() }));
  expect([await owner.outbox(), (await inboxOf(member)).list.length]).toEqual([[], 1]);
  await putOff(member, called, removed);

  await expectOutcome(remove(owner.visitor, owner.info, removed.visitor), '200');
  await site.stop();
  await ageNotifications(site, 16);
  await site.inbox.start();
  await site.start();
  const mails = await Promise.all([member, called, removed].map(settled));
  expect(mails.map(({ length }) => length)).toEqual([1, 0, 0]);
});

test('a mail that waits does not have a name that is erased meanwhile', async () => {
  const [owner, organiser, member] = await clubThatMails('organiser', 'member');
  await changeResultOf(owner, member);
  await settled(member);
  await changeResultOf(organiser, member);
  await expectOutcome(organiser.visitor.post('delete-user', { password }), '200');
  await expect
    .poll(async () => (await queuedFor(member))[0].mailAt > Date.now() / 1000 + 600)
    .toBe(true);
  await ageNotifications(site, 30);
  expect((await settled(member))[1].text).toContain('Changed by Former player');
});

test('an address that is refused is not tried again', async () => {
  const [owner, member] = await clubThatMails('member');
  const { account } = member.info.membership;
  await site.sql(`update "user" set email = 'nobody@example.org' where id = '${account}'`);
  await changeResultOf(owner, member);
  expect(await settled(member)).toEqual([]);
});

test('a mail turns its kind off without a login, but not by being opened', async () => {
  const [owner, ...members] = await clubThatMails('member', 'member');
  for (const member of members) await changeResultOf(owner, member);
  const [[clicked], [posted]] = await Promise.all(members.map(settled));
  const choices = () => Promise.all(members.map(async (one) => (await inboxOf(one)).choices));

  const [, token] = clicked.text.match(/\/unsubscribe#(\S+)/);
  const { pathname, search } = new URL(headerOf(posted, 'list-unsubscribe').slice(1, -1));
  const { headers } = await send(site.origin, 'GET', pathname + search);
  expect(posted.text).toContain(`\n${headers.location}\n`);
  const { body } = await api(new Visitor(site), 'unsubscribe/preview', { token });
  expect([body, await choices()]).toEqual([{ kind: 'changed', club: 'Lahti Throwers' }, [{}, {}]]);

  await expectOutcome(api(new Visitor(site), 'unsubscribe', { token }), '200');
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const oneClick = headerOf(posted, 'list-unsubscribe-post');
  expect(oneClick).toBe('List-Unsubscribe=One-Click');
  await expectOutcome(send(site.origin, 'POST', pathname + search, form, oneClick), '200');
  expect(await choices()).toEqual([{ changed: 'off' }, { changed: 'off' }]);

  const kept = site.log() + JSON.stringify(await site.sql('select * from "unsubscribeLink"'));
  for (const secret of [token, search.slice('?token='.length)]) expect(kept).not.toContain(secret);
});
