import { describe, expect, test } from 'vitest';
import { logHash } from '../../src/domain/core/log-content.ts';
import { appendEvents } from '../../src/domain/core/record.ts';
import { mergeRecord } from '../../src/domain/records/changes.ts';
import { play } from '../unit/support/molkky.ts';
import { player } from '../unit/support/players.ts';
import { answerTo, api, remove } from './support/club.ts';
import { age } from './support/database.ts';
import { ownSite, sharedSite } from './support/site.ts';
import { openStream } from './support/stream.ts';
import { clubWithPhones } from './support/sync.ts';
import { expectOutcome, loggedIn, Visitor } from './support/visitor.ts';
import { expectLog, namesIn, watchedIn } from './support/watch.ts';

const site = sharedSite();

const inClub = ({ info }, path) => `clubs/${info.slug}/${path}`;
const publish = (owner, isPublic = true) =>
  answerTo(owner.visitor, inClub(owner, 'visibility'), { isPublic });
const logOf = async (phone, id) => (await phone.game(id)).match.events;

function watch(phone, id, headers = {}, origin = undefined) {
  const visitor = new Visitor(phone.visitor.site);
  return openStream(visitor, inClub(phone, `watch/${id}`), headers, origin);
}

async function publicGame(where, line, ...roles) {
  const phones = await clubWithPhones(where, ...roles);
  await publish(phones[0]);
  const id = await phones[0].start(line);
  await phones[0].sync();
  return [id, ...phones];
}

async function playOn(phone, id, line) {
  await phone.play(id, line);
  await phone.sync();
  return logOf(phone, id);
}

async function changePlayer(phone, id, change) {
  const known = (await phone.records()).player.find((one) => one.id === id);
  await phone.commit([mergeRecord('player', appendEvents(known, [change], phone.now))]);
  await phone.sync();
}

describe("a club's match", () => {
  test('each throw and correction reaches every process, with nothing but what is new', async () => {
    const [id, owner] = await publicGame(site, '5 7');
    const streams = await Promise.all(
      site.processes.map(({ origin }) => watch(owner, id, {}, origin)),
    );
    for (const stream of streams) await expectLog(await logOf(owner, id), stream);
    for (const word of ['12', '#1=6', 'U']) {
      const log = await playOn(owner, id, word);
      for (const stream of streams) {
        await expectLog(log, stream);
        const [from, heardAt] = [log.length - 1, expect.any(Number)];
        expect(stream.updates.at(-1)).toEqual({ id, from, events: log.slice(-1), heardAt });
      }
    }
  });

  test('a spectator catches up on 30 throws and a restart, with nothing doubled', async () => {
    const own = await ownSite();
    const [id, owner] = await publicGame(own, '1');
    const before = await watch(owner, id);
    await expectLog(await logOf(owner, id), before);
    await own.restart();
    await before.ended();
    const log = await playOn(owner, id, '1 '.repeat(30));
    const after = await watch(owner, id, { 'last-event-id': before.lastId });
    await expectLog(log, before, after);
    expect(after.updates.map(({ events }) => events.length)).toEqual([30]);
    await expectLog(log, await watch(owner, id, { 'last-event-id': '-3.nonsense' }));
  });

  test('an earlier name, a deleted player and a retracted reason are not sent', async () => {
    const [id, owner] = await publicGame(site, '12 1 12 1 12 1 1');
    const open = await watch(owner, id);
    const log = await logOf(owner, id);
    const entry = { type: 'penalised', side: 0, set: 0, keepScore: true, reason: 'Rude' };
    const events = [{ type: 'entered', at: owner.now, entry }];
    await owner.commit([{ type: 'append', kind: 'match', id, base: logHash(log), events }]);
    await owner.sync();
    await expect.poll(() => open.text).toContain('Rude');
    await playOn(owner, id, 'U');
    await changePlayer(owner, 'a', { type: 'renamed', name: 'Aino' });
    await changePlayer(owner, 'b', { type: 'deleted' });
    await expect.poll(() => namesIn(watchedIn(open.updates))).toEqual(['Aino']);
    const late = await watch(owner, id);
    await late.latest().toBeDefined();
    expect(late.text).not.toMatch(/Rude|"A"|"B"/);
    expect(watchedIn(open.updates)).toEqual(watchedIn(late.updates));
  });

  test('one that has not arrived is waited for, and a private club ends the stream', async () => {
    const [, owner] = await publicGame(site, '');
    const id = await owner.start('3');
    const stream = await watch(owner, id);
    await stream.latest().toBeNull();
    await owner.sync();
    await expectLog(await logOf(owner, id), stream);
    await publish(owner, false);
    await stream.ended();
    expect((await watch(owner, id)).status).toBe(404);
  });

  test('a link shows one match of a private club, until it is revoked or runs out', async () => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const [id, other] = [await owner.start('3'), await owner.start('4')];
    await owner.sync();
    const issue = async ({ visitor }) => ({
      'watch-token': (await answerTo(visitor, inClub(owner, `watch/${id}/links`), {})).token,
    });
    const expectEnded = async (link, end) => {
      const stream = await watch(owner, id, link);
      await expectLog(await logOf(owner, id), stream);
      await end();
      await stream.ended();
      expect((await watch(owner, id, link)).status).toBe(404);
    };
    const link = await issue(owner);
    expect((await watch(owner, other, link)).status).toBe(404);
    const stored = JSON.stringify(await site.sql('select * from "watchLink"'));
    expect(stored + site.log()).not.toContain(link['watch-token']);
    await expectEnded(await issue(member), () => remove(owner.visitor, owner.info, member.visitor));
    const revoke = inClub(owner, `watch/${id}/links/revoke`);
    await expectEnded(link, () => answerTo(owner.visitor, revoke, {}));
    const old = await issue(owner);
    await site.sql('update "watchLink" set "endsAt" = "endsAt" - 7 * 24 * 3600');
    expect((await watch(owner, id, old)).status).toBe(404);
  });

  test("only a public club's match has a preview, in which names stay text", async () => {
    const [id, owner] = await publicGame(site, '3');
    await changePlayer(owner, 'a', { type: 'renamed', name: '<b>Aino' });
    const page = async () =>
      (await new Visitor(site).send('GET', `/c/${owner.info.slug}/watch/${id}`)).text;
    expect(await page()).toContain('<title>&lt;b&gt;Aino – B · Lahti Throwers</title>');
    await publish(owner, false);
    expect(await page()).not.toContain('Aino');
  });
});

test('live games are those in play that were heard from within the hour', async () => {
  const [stale, owner] = await publicGame(site, '1');
  await site.sql(`update record set "heardAt" = "heardAt" - 3601 where id = '${stale}'`);
  const stream = await openStream(new Visitor(site), inClub(owner, 'live-games'));
  await stream.latest().toEqual([]);
  const id = await owner.start('12 1 12 1 12 1 12 1');
  await owner.sync();
  await stream.latest().toMatchObject([{ id, from: 0 }]);
  await playOn(owner, id, '2');
  await stream.latest().toEqual([]);
  await playOn(owner, id, 'U');
  await stream.latest().toMatchObject([{ id }]);
  await playOn(owner, id, '1');
  await stream.latest().toMatchObject([{ id, events: [{ type: 'entered' }] }]);
});

test('members see who is online in any process, unless they hide it', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const [first, last] = [site.processes[0].origin, site.processes.at(-1).origin];
  const news = ({ visitor }, origin) => openStream(visitor, inClub(owner, 'news'), {}, origin);
  const stream = await news(owner, first);
  const expectOnline = (...phones) =>
    expect
      .poll(() => stream.updates.findLast(({ online }) => online)?.online.toSorted())
      .toEqual(phones.map(({ visitor }) => visitor.player).sort());
  const hide = (hidesPresence) =>
    answerTo(member.visitor, inClub(owner, 'me/presence'), { hidesPresence });

  const theirs = await news(member, last);
  await expectOnline(owner, member);
  await hide(true);
  await expectOnline(owner);
  await hide(false);
  await expectOnline(owner, member);
  theirs.close();
  await expectOnline(owner);
});

describe("a game of a device's own", () => {
  const players = [player('a', 'Aino'), player('b', 'Ben'), player('c', 'Not in it')];

  async function begin() {
    const owner = await loggedIn(site);
    const { id, token } = await answerTo(owner, 'broadcasts', {});
    const send = (log, from = 0, who = owner) =>
      api(who, `broadcasts/${id}`, { from, events: log.slice(from), hash: logHash(log), players });
    const open = () => openStream(new Visitor(site), 'broadcasts/watch', { 'watch-token': token });
    return { owner, id, send, open };
  }

  test('is checked by its rules, and sent on until it is stopped', async () => {
    const { owner, id, send, open } = await begin();
    const stream = await open();
    const log = play('5 7 9').match.events;
    expect((await send(log, 3)).body).toEqual({ status: 'behind' });
    await send(log.slice(0, 3));
    expect((await send(log, 3)).body).toEqual({ status: 'applied' });
    await expectOutcome(
      send([...play('12 1 12 1 12 1 12 1 2').match.events, log.at(-1)]),
      '400 BAD_REQUEST',
    );
    await expectOutcome(send([{ type: 'nonsense' }]), '400 BAD_REQUEST');
    const stranger = await loggedIn(site);
    await expectOutcome(send(log, 0, stranger), '404 NOT_FOUND');
    await answerTo(stranger, `broadcasts/${id}/stop`, {});
    await expectLog(log, stream, await open());
    await stream.latest().toBeTruthy();
    expect(namesIn(watchedIn(stream.updates))).toEqual(['Aino', 'Ben']);

    await answerTo(owner, `broadcasts/${id}/stop`, {});
    await stream.ended();
    expect((await open()).status).toBe(404);
  });

  test('runs out after a day, and an account has twenty at most', async () => {
    const { owner, send, open } = await begin();
    for (let count = 1; count < 20; count += 1) await answerTo(owner, 'broadcasts', {});
    await expectOutcome(api(owner, 'broadcasts', {}), '409 TOO_MANY_BROADCASTS');
    await age(site, 24 * 60);
    await owner.logIn();
    expect((await open()).status).toBe(404);
    await expectOutcome(send(play('5').match.events), '404 NOT_FOUND');
  });
});
