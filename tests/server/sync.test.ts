import { expect, test } from 'vitest';
import { appendEvents } from '../../src/domain/core/record.ts';
import { createMatch, mergeAll, mergeRecord } from '../../src/domain/records/changes.ts';
import { readAuthors } from '../../src/sync/state.ts';
import { logged, play } from '../unit/support/molkky.ts';
import { player } from '../unit/support/players.ts';
import { api, remove } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import {
  ClubPhone,
  clubWithPhones,
  expectAlike,
  newId,
  push,
  syncRequest,
} from './support/sync.ts';

const site = sharedSite();
const WIN = '12 1 12 1 12 1 12 1 2';

test('a day that was scored and corrected offline arrives whole, on every phone', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const [won, open] = [await member.start(`${WIN} U 3 1 #2=4`), await member.start(WIN)];
  await member.play(open, 'U');
  const before = await member.records();
  const { match } = await expectAlike(member, owner);
  expect(match).toEqual(before.match);
  expect((await owner.game(won)).outcome.scores).toEqual([25, 8]);
  expect([await member.outbox(), await owner.held()]).toEqual([[], []]);
  // A game in play is its scorer's to resume, on any of their phones.
  const second = await new ClubPhone(member.visitor, member.info).sync();
  expect((await second.index()).unfinished).toContain(open);
  expect((await owner.index()).unfinished).toEqual([]);
});

test('a push whose reply is lost counts once', async () => {
  const [phone] = await clubWithPhones(site);
  const id = await phone.start('12 7');
  await phone.commit([{ type: 'append', kind: 'match', id, events: [{ type: 'paused', at: 9 }] }]);
  const usual = phone.network;
  phone.network = (request) => request().then(() => Promise.reject(new Error('Lost')));
  for (const _ of [1, 2]) expect(await phone.problem()).toBe('NO_SIGNAL');
  expect(await phone.outbox()).toHaveLength(4);
  phone.network = usual;
  const { match } = await expectAlike(phone);
  expect(match.map(({ events }) => events.map(({ type }) => type).join())).toEqual([
    'started,entered,entered,paused',
  ]);
});

test('one throw costs under 1 kB there and back, and to another phone, however long the log', async () => {
  const [scorer, other] = await clubWithPhones(site, 'member');
  const id = await scorer.start('1 U '.repeat(60));
  await expectAlike(scorer, other);
  await scorer.play(id, '5');
  for (const phone of [scorer, other]) {
    let bytes = 0;
    phone.network = async (request, _path, payload) => {
      const answer = await request();
      bytes += payload.length + answer.text.length;
      return answer;
    };
    await phone.sync();
    expect(bytes).toBeLessThan(1_000);
    expect((await phone.game(id)).outcome.scores).toEqual([5, 0]);
  }
});

test('a throw can go by itself, and what else is new comes with the next pull', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const id = await member.start('3');
  await member.sync();
  const other = await owner.start('5');
  await owner.sync();
  await member.play(id, '4');
  await member.round({ isOnlyToSend: true });
  expect([await member.outbox(), await member.game(other)]).toEqual([[], undefined]);
  expect((await expectAlike(member, owner)).match).toHaveLength(2);
});

test('throws that are made while a request is under way are kept', async () => {
  const [phone] = await clubWithPhones(site);
  const id = await phone.start('3');
  const later = ['4', '5', 'U', '6'];
  phone.network = async (request) => {
    const answer = await request();
    await phone.play(id, later.shift() ?? '');
    return answer;
  };
  await expectAlike(phone);
  expect((await phone.game(id)).outcome.scores).toEqual([9, 4]);
});

test('two phones that enter the same throw have one game, and of different ones the scorer’s count', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const id = await owner.start('12');
  await expectAlike(owner, member);
  await owner.play(id, '7');
  const late = logged(await member.game(id), [(await owner.game(id)).match.events.at(-1)], 5e9);
  await member.commit([mergeRecord('match', late.match)]);
  await owner.sync();
  await member.takeOver(id);
  await member.play(id, '3');
  await expectAlike(owner, member);
  expect(await owner.game(id)).toMatchObject({ outcome: { scores: [15, 7] } });
  expect((await owner.game(id)).match.versions).toBeUndefined();

  await Promise.all([owner.play(id, '1'), member.play(id, '2 2')]);
  await expectAlike(owner, member);
  expect((await owner.game(id)).outcome.scores).toEqual([17, 9]);
  expect(await owner.held()).toMatchObject([{ reason: 'scorer', matches: [{ scores: [15, 8] }] }]);
  await owner.answer('accept', await owner.held());
  await expectAlike(owner, member);
  expect((await member.game(id)).outcome.scores).toEqual([15, 8]);
  expect((await owner.game(id)).match.versions).toHaveLength(1);
});

test('a copy that adds nothing cannot give a result another date', async () => {
  const [owner, { visitor, info }] = await clubWithPhones(site, 'member');
  const { match } = await owner.game(await owner.start(WIN));
  await owner.sync();
  const [first, ...rest] = match.events;
  const setup = { ...first.setup, playedAt: 5, names: ['A much longer name', null] };
  const copy = { ...match, events: [{ ...first, setup }, ...rest] };
  expect(await push(visitor, info, [mergeRecord('match', copy)])).toMatchObject({
    status: 'unchanged',
  });
  expect((await expectAlike(owner)).match).toEqual([match]);
});

test('a large change goes in parts, counts only when whole, and is pulled in pages', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const { match } = play(WIN);
  const games = Array.from({ length: 1_100 }, () => ({ ...match, id: newId() }));
  await owner.commit(mergeAll({ player: [player('a', 'Åke 🎯'), player('b', 'B')], match: games }));
  const usual = owner.network;
  const sent = [];
  owner.network = (request, path) =>
    sent.push(path) === 3 ? Promise.reject(new Error('Lost')) : request();
  expect(await owner.problem()).toBe('NO_SIGNAL');
  expect((await (await member.sync()).records()).match).toEqual([]);

  await site.sql('delete from part where number = 0');
  await owner.sync();
  expect(sent.slice(0, 4).map((path) => path.split('/').at(-1))).toEqual(['0', '1', '2', '2']);
  owner.network = usual;
  expect((await member.round()).progress).toBeGreaterThan(0.5);
  expect((await expectAlike(member, owner)).match).toHaveLength(games.length);
  expect(await site.sql('select * from part')).toEqual([]);
});

test('the server says who entered a result, and who changed what', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const id = await member.start(WIN);
  await expectAlike(member, owner);
  await owner.play(id, '#2=3');
  await expectAlike(owner, member);
  const [by, editor] = [member, owner].map(({ info }) => info.membership.player);
  const { at } = (await owner.game(id)).match.events.at(-1);
  expect((await readAuthors(member.storage)).get(`match:${id}`)).toEqual({
    first: by,
    result: by,
    edits: { [at]: editor },
    scorers: [{ by, device: member.device, at: expect.any(Number) }],
  });
});

test('the club takes its name from its settings', async () => {
  const [owner] = await clubWithPhones(site);
  const [settings] = (await owner.records()).club;
  await owner.commit([
    mergeRecord('club', appendEvents(settings, [{ type: 'named', name: 'Kyykkä\u0000' }], 5)),
  ]);
  await owner.sync();
  expect((await api(owner.visitor, `clubs/${owner.info.slug}`)).body.name).toBe('Kyykkä');
});

test('unsent games outlast a logout, another account and a removal', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const { visitor } = member;
  await member.start(WIN);
  const unsent = await member.outbox();
  await visitor.post('sign-out');
  expect(await member.problem()).toBe('UNAUTHORIZED');
  member.visitor = owner.visitor;
  expect(await member.problem()).toBe('otherAccount');
  member.visitor = visitor;
  await visitor.logIn();
  expect(await member.outbox()).toEqual(unsent);
  expect((await expectAlike(member, owner)).match).toHaveLength(1);

  await member.start('5');
  await remove(owner.visitor, owner.info, visitor);
  expect(await member.problem()).toBe('NOT_FOUND');
  expect(await member.outbox()).toHaveLength(2);
  expect((await member.records()).match).toHaveLength(2);
});

test('between versions, sync waits and says why, and takes nothing', async () => {
  const [phone] = await clubWithPhones(site);
  const { visitor, info } = phone;
  const pushes = [{ id: newId(), changes: [createMatch(play('5').match)] }];
  for (const [fields, waits] of [
    [{ version: 2, cursor: { other: 'shape' } }, 'serverIsOlder'],
    [{ format: 3 }, 'serverIsOlder'],
    [{ format: 1 }, 'appIsOlder'],
  ]) {
    expect((await syncRequest(visitor, info, { pushes, ...fields })).body).toEqual({ waits });
  }
  const [first] = play('').match.events;
  for (const change of [
    createMatch({ id: 'm2', events: [first, { type: 'commented', at: 5 }] }),
    createMatch({ id: 'm2', events: [{ ...first, setup: { ...first.setup, game: 'kubb' } }] }),
    { type: 'merge', kind: 'league', id: 'l1', record: { events: [{}] } },
  ]) {
    expect(await push(visitor, info, [change])).toEqual({ waits: 'serverIsOlder' });
  }
  expect((await expectAlike(phone)).match).toEqual([]);

  // A record that only a later app can read stops the pull, and scoring goes on.
  await push(visitor, info, [createMatch(play('5').match)]);
  await site.sql(
    `update record set body = replace(body, 'molkky', 'kubb') where "clubId" = '${info.id}'`,
  );
  expect(await phone.problem()).toBe('appIsOlder');
  expect((await phone.game(await phone.start('9'))).outcome.scores).toEqual([9, 0]);
});
