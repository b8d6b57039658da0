import { expect, test } from 'vitest';
import { remove } from './support/club.ts';
import { onPostgres } from './support/database.ts';
import { ownSite, sharedSite } from './support/site.ts';
import { openStream } from './support/stream.ts';
import { clubWithPhones } from './support/sync.ts';

const site = sharedSite();

const news = ({ visitor, info }, headers = {}, origin = undefined) =>
  openStream(visitor, `clubs/${info.slug}/news`, headers, origin);

async function expectNewsOfGame(phone, streams) {
  await phone.start('5');
  await phone.sync();
  const [club] = await site.sql(`select counter from club where id = '${phone.info.id}'`);
  for (const stream of streams)
    await expect.poll(() => stream.updates.map(({ counter }) => counter)).toContain(club.counter);
}

test('a commit is heard in every process, and nothing is said twice', async () => {
  const [owner] = await clubWithPhones(site);
  const streams = await Promise.all(site.processes.map(({ origin }) => news(owner, {}, origin)));
  await expectNewsOfGame(owner, streams);
  const path = `clubs/${owner.info.slug}/news?once`;
  const resumed = await openStream(owner.visitor, path, { 'last-event-id': streams[0].lastId });
  await resumed.ended();
  expect(resumed.status).toBe(200);
  expect(resumed.updates.filter((update) => 'counter' in update)).toEqual([]);
  expect(site.log()).not.toMatch(/"level":"(error|warn)"|ERR_/);
});

test.runIf(onPostgres)('processes that lost their connections hear what they missed', async () => {
  const [owner] = await clubWithPhones(site);
  const streams = await Promise.all(site.processes.map(({ origin }) => news(owner, {}, origin)));
  const ended = await site.sql(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()
    and query ~ 'listen fifty|pg_notify|^select 1$'`);
  expect(ended).toHaveLength(2);
  await expectNewsOfGame(owner, streams);
});

test("a removed member's stream ends, and the others go on", async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const [kept, lost] = [await news(owner), await news(member)];
  await remove(owner.visitor, owner.info, member.visitor);
  await lost.ended();
  await expectNewsOfGame(owner, [kept]);
});

test('a stop does not wait for streams', async () => {
  const own = await ownSite();
  const [owner] = await clubWithPhones(own);
  const stream = await news(owner);
  await stream.latest().toBeDefined();
  expect(new Set(await own.stop())).toEqual(new Set([0]));
  await stream.ended();
});
