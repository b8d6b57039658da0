import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { logHash } from '../../src/domain/core/log-content.ts';
import { createMatch } from '../../src/domain/records/changes.ts';
import { findPostgres } from '../support/postgres.mjs';
import { play } from '../unit/support/molkky.ts';
import { seededRandom } from '../unit/support/tournaments.ts';
import { startCluster } from './support/cluster.ts';
import { fifty } from './support/command.ts';
import { onPostgres } from './support/database.ts';
import { ownSite } from './support/site.ts';
import { clubWithPhones, expectAlike, newId, syncRequest } from './support/sync.ts';

const WIN = '12 1 12 1 12 1 12 1 2';
const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

test('killed 50 times during pushes, it has every acknowledged change once', {
  timeout: 600_000,
}, async () => {
  const site = await ownSite();
  const [phone] = await clubWithPhones(site);
  const { visitor, info } = phone;
  const random = seededRandom(50);
  const { match } = play('');
  // With no base, so that only the change's id keeps a repeat from being added again.
  const scorers = Array.from({ length: 4 }, () => ({ id: newId(), acknowledged: [], next: null }));
  const pushes = scorers.map(({ id }) => ({ id, changes: [createMatch({ ...match, id })] }));
  let { cursor } = (await syncRequest(visitor, info, { pushes })).body;

  async function pushOne(scorer) {
    const event = { type: 'paused', at: scorer.acknowledged.length };
    const changes = [{ type: 'append', kind: 'match', id: scorer.id, events: [event] }];
    scorer.next ??= { id: newId(), changes };
    const answer = await syncRequest(visitor, info, { cursor, pushes: [scorer.next] }).catch(
      () => null,
    );
    if (answer?.status !== 200) return false;
    expect(answer.body.results).toEqual([{ id: scorer.next.id, status: 'applied' }]);
    ({ cursor } = answer.body);
    scorer.acknowledged.push(event);
    scorer.next = null;
    return true;
  }

  for (let kills = 0; kills < 50; kills += 1) {
    expect(await Promise.all(scorers.map(pushOne))).not.toContain(false);
    const pushing = scorers.map(async (scorer) => {
      while (await pushOne(scorer));
    });
    await after(random() * 40);
    await site.stop('SIGKILL');
    await Promise.all(pushing);
    await site.start();
  }
  expect(await Promise.all(scorers.map(pushOne))).not.toContain(false);
  await phone.sync();
  for (const { id, acknowledged } of scorers) {
    const { events } = (await phone.game(id)).match;
    expect(logHash(events)).toBe(logHash([...match.events, ...acknowledged]));
  }
});

/** Takes a backup as the guide says. Gives the function that restores it. */
async function backUp(site) {
  const file = join(site.folder, 'backup');
  if (onPostgres) {
    const url = site.args[site.args.indexOf('--database') + 1];
    execFileSync(join(findPostgres(), 'pg_dump'), ['--format=custom', '--file', file, url]);
    return async () => {
      await site.stop();
      execFileSync(join(findPostgres(), 'pg_restore'), ['--clean', '--dbname', url, file]);
      await site.start();
    };
  }
  expect((await fifty(['backup', file, '--data', site.data])).exitCode).toBe(0);
  return async () => {
    await site.stop();
    rmSync(site.data, { recursive: true });
    mkdirSync(site.data);
    copyFileSync(file, join(site.data, 'fifty.db'));
    await site.start();
  };
}

test('after a restore, phones send back their own games and offer the others', async () => {
  const site = await ownSite();
  const phones = await clubWithPhones(site, 'member', 'member', 'member');
  const [owner, ann, ben, gone] = phones;
  const [old, begun] = [await ann.start(WIN), await ann.start('12 1')];
  await expectAlike(...phones);
  const restore = await backUp(site);

  await ann.play(begun, '12 1 12 1 12 1 2');
  const guests = { sides: [['x'], ['y']] };
  const lost = await gone.start(WIN, guests);
  await expectAlike(...phones);
  await ben.start(WIN, guests);
  await site.sql(`update record set "endedAt" = 5 where id = '${old}'`);
  await ann.play(old, '#2=9');
  await expectAlike(...phones);
  await ben.start('7');
  await restore();
  await site.sql(`update record set "endedAt" = 5 where id = '${old}'`);

  // The counter passes the phones' cursors before they come back.
  const other = await owner.visitor.elsewhere();
  await other.logIn();
  const games = Array.from({ length: 60 }, () => createMatch({ ...play('').match, id: newId() }));
  await syncRequest(other, owner.info, {
    pushes: games.map((one) => ({ id: one.id, changes: [one] })),
  });

  const { match } = await expectAlike(ben, ann, owner);
  expect(match).toHaveLength(games.length + 4);
  expect((await owner.game(begun)).status).toBe('finished');
  expect((await owner.club()).memberOf.get('x').name).toBe('X');
  const held = (await owner.held()).map(({ reason, matches }) => [reason, matches[0].id]);
  expect(held.sort()).toEqual(
    [
      ['offered', old],
      ['offered', lost],
    ].sort(),
  );

  await owner.answer('accept', await owner.held());
  expect((await expectAlike(ben, ann, owner)).match).toHaveLength(games.length + 5);
  expect((await ben.game(old)).outcome.scores).toEqual([50, 12]);
});

test('a restore neither lets a held edit through, nor buries the organiser in offers', async () => {
  const site = await ownSite();
  const [owner, member] = await clubWithPhones(site, 'member');
  const restore = await backUp(site);
  const id = await member.start(WIN);
  await member.sync();
  await site.sql(`update record set "endedAt" = 5 where id = '${id}'`);
  await member.play(id, '#2=9');
  const { match } = play(WIN);
  await owner.commit(Array.from({ length: 250 }, () => createMatch({ ...match, id: newId() })));
  await expectAlike(owner, member);
  await restore();

  await member.sync();
  const [{ count }] = await site.sql('select count(*) as count from held');
  expect(Number(count)).toBeLessThanOrEqual(101);
  expect((await expectAlike(owner, member)).match).toHaveLength(251);
  expect((await owner.game(id)).outcome.scores).toEqual([50, 4]);
  expect(await owner.held()).toMatchObject([{ matches: [{ id, scores: [50, 12] }] }]);
});

test.runIf(!onPostgres && hasPrlimit)(
  'on a full disk a push is not acknowledged, and goes later',
  async () => {
    const site = await ownSite();
    const [phone] = await clubWithPhones(site);
    const limit = (bytes) =>
      execFileSync('prlimit', [`--pid=${site.processes[0].child.pid}`, `--fsize=${bytes}:`]);
    await phone.start(WIN);
    limit(statSync(join(site.data, 'fifty.db-wal')).size);
    expect(await phone.problem()).toBe('UNAVAILABLE');
    expect([
      (await phone.outbox()).length,
      await site.sql("select id from record where kind = 'match'"),
    ]).toEqual([10, []]);
    limit('unlimited');
    expect((await expectAlike(phone)).match).toHaveLength(1);
  },
);

test.runIf(onPostgres)(
  'without PostgreSQL a push is not acknowledged, and goes later',
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const [phone] = await clubWithPhones(await ownSite({ cluster: cluster.url }));
    await phone.start(WIN);
    await cluster.stop();
    expect([await phone.problem(), (await phone.outbox()).length]).toEqual(['UNAVAILABLE', 10]);
    await cluster.start();
    expect((await expectAlike(phone)).match).toHaveLength(1);
  },
);
