import { describe, expect, test } from 'vitest';
import { appendEvents } from '../../src/domain/core/record.ts';
import { ok } from '../../src/domain/core/result.ts';
import { createMatch, mergeRecord } from '../../src/domain/records/changes.ts';
import { amendSettings, mark, pairAgain } from '../../src/domain/tournaments/commands.ts';
import { withRead } from '../../src/sync/inbox.ts';
import { readState, writeState } from '../../src/sync/state.ts';
import { play } from '../unit/support/molkky.ts';
import { planned, started } from '../unit/support/tournaments.ts';
import { remove } from './support/club.ts';
import {
  choose,
  deleteGames,
  gameOf,
  inboxOf,
  liveAt,
  playerOf,
  publish,
  told,
  WIN,
} from './support/notifications.ts';
import { sharedSite } from './support/site.ts';
import { ClubPhone, clubWithPhones, newId, syncRequest } from './support/sync.ts';
import { expectOutcome, PASSWORD as password } from './support/visitor.ts';

const site = sharedSite();

const rowsFor = ({ info }) =>
  site.sql(`select * from notification where "userId" = '${info.membership.account}'`);

async function organise(phone, deed) {
  await phone.organise(deed);
  await phone.sync();
}

describe('your match is called', () => {
  test('when its court is free, once, and no longer when it has begun', async () => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const [me, day] = [playerOf(member), await liveAt(site, member, 12)];
    await publish(owner, started('singleElimination', `a ${me} c d`, { date: day(), courts: 1 }));
    expect(await told(member, 'called')).toEqual([]);

    await organise(owner, (desk) => desk.type('a 50-10 d'));
    const { list } = await inboxOf(member);
    expect(list).toMatchObject([
      { isRead: false, about: { kind: 'called', tournament: 't1', court: 1, against: ['c'] } },
    ]);
    await organise(owner, (desk) => desk.type('a 50-20 d'));
    expect((await inboxOf(member)).list).toEqual(list);

    await organise(owner, (desk) => desk.scoreLive(me, 'c'));
    expect(await told(member, 'called')).toEqual([]);
  });

  test('whoever sends a result hears of their own next match in the same sync', async () => {
    const [owner] = await clubWithPhones(site);
    const [me, day] = [playerOf(owner), await liveAt(site, owner, 12)];
    await publish(owner, started('singleElimination', `${me} b c d`, { date: day() }));
    await organise(owner, (desk) => desk.type(`b 50-10 c, ${me} 50-10 d`));
    const { inbox } = await owner.storage.transact('readonly', readState);
    expect(inbox.list).toMatchObject([{ about: { against: ['b'] } }]);
  });

  test('a round that is drawn again and again leaves one call', async () => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const [me, day] = [playerOf(member), await liveAt(site, member, 12)];
    await publish(owner, started('swiss', `${me} b c d`, { date: day(), rounds: 3 }));
    const { list } = await inboxOf(member);
    for (let times = 0; times < 3; times += 1) await organise(owner, (desk) => desk.run(pairAgain));
    expect([list.length, (await inboxOf(member)).list]).toEqual([1, list]);
  });

  test('a move to another court takes the place of the call', async () => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const day = await liveAt(site, member, 12);
    await publish(owner, started('singleElimination', `${playerOf(member)} b`, { date: day() }));
    for (const court of [3, 2, 3]) {
      const move = ({ fixtures: [{ id: fixture, round }] }) =>
        ok([{ type: 'moved', fixture, round, court, time: null }]);
      await organise(owner, (desk) => desk.run(move));
      expect(await told(member, 'called')).toMatchObject([{ court }]);
    }
  });

  test('not by an old tournament that is brought in, nor ahead of its day', async () => {
    for (const days of [-40, 5]) {
      const [owner, member] = await clubWithPhones(site, 'member');
      const day = await liveAt(site, member, 12);
      await publish(
        owner,
        started('singleElimination', `${playerOf(member)} b`, { date: day(days) }),
      );
      expect(await rowsFor(member)).toEqual([]);
    }
  });
});

describe('tomorrow’s event', () => {
  test('is told by the member’s own clock, once, and also after a restart', async () => {
    const [owner, awake, asleep] = await clubWithPhones(site, 'member', 'member');
    const day = await liveAt(site, awake, 15);
    // Far enough from both 08:00 and midnight. Its date may differ, which tells it nothing either.
    await liveAt(site, asleep, 3);
    const field = [awake, asleep].map(playerOf).join(' ');
    await publish(owner, planned('singleElimination', field, { date: day(1) }));
    const { list } = await inboxOf(awake);
    expect(list).toMatchObject([{ about: { kind: 'tomorrow', tournament: 't1' } }]);
    expect([await told(asleep, 'tomorrow'), await told(owner, 'tomorrow')]).toEqual([[], []]);

    await site.sql(
      `update member set "timeZone" = (select "timeZone" from member where player = '${playerOf(awake)}') where player = '${playerOf(asleep)}'`,
    );
    await site.restart();
    await expect.poll(() => told(asleep, 'tomorrow')).toHaveLength(1);
    expect((await inboxOf(awake)).list).toEqual(list);
  });

  test.each([
    ['moved', (day) => (view) => amendSettings(view, { date: day(8) })],
    ['deleted', () => mark('deleted')],
  ])('is taken back when it is %s', async (_, command) => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const day = await liveAt(site, member, 15);
    await publish(owner, planned('singleElimination', `${playerOf(member)} b`, { date: day(1) }));
    expect(await told(member, 'tomorrow')).toHaveLength(1);
    await organise(owner, (desk) => desk.run(command(day)));
    expect(await told(member, 'tomorrow')).toEqual([]);
  });

  test('the phone’s zone is kept, and one that is not known is UTC', async () => {
    const [{ visitor, info }] = await clubWithPhones(site);
    for (const [timeZone, kept] of [
      ['Asia/Tokyo', 'Asia/Tokyo'],
      ['Lawn/\u0000', 'UTC'],
    ]) {
      await expectOutcome(
        syncRequest(visitor, info, { inbox: { stamp: '', timeZone, read: [] } }),
        '200',
      );
      const rows = await site.sql(
        `select "timeZone" from member where player = '${visitor.player}'`,
      );
      expect(rows).toEqual([{ timeZone: kept }]);
    }
  });
});

describe('a result of yours was changed', () => {
  test('by somebody else, and not by playing it or by yourself', async () => {
    const [owner, member, other] = await clubWithPhones(site, 'member', 'member');
    const id = await gameOf(owner, member);
    await (await member.sync()).play(id, '#2=3');
    expect(await told(member, 'changed')).toEqual([]);

    for (const edit of ['#2=5', '#2=6']) {
      await (await owner.sync()).play(id, edit);
      await owner.sync();
    }
    expect(await told(member, 'changed')).toEqual([
      { kind: 'changed', match: id, by: playerOf(owner), isDeleted: false },
    ]);
    expect([await rowsFor(owner), await rowsFor(other)]).toEqual([[], []]);
  });

  test('merged players are one person, and a removed member gets nothing', async () => {
    const [owner, merged, removed] = await clubWithPhones(site, 'member', 'member');
    const id = await (await owner.sync()).start(WIN, { sides: [['a'], [playerOf(removed)]] });
    const own = (await owner.records()).player.find((one) => one.id === playerOf(merged));
    await owner.commit([
      mergeRecord('player', appendEvents(own, [{ type: 'merged', into: 'a' }], 5)),
    ]);
    await owner.sync();
    await expectOutcome(remove(owner.visitor, owner.info, removed.visitor), '200');
    await (await merged.sync()).play(id, '#2=3');
    expect(await told(merged, 'changed')).toEqual([]);

    await deleteGames(await owner.sync(), id);
    expect(await told(merged, 'changed')).toMatchObject([{ match: id, isDeleted: true }]);
    expect(await rowsFor(removed)).toEqual([]);
  });

  test('many new results tell nobody, and many changed ones make one notification', async () => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const sides = [[playerOf(member)], [playerOf(owner)]];
    const matches = Array.from({ length: 40 }, () => play(WIN, { id: newId(), sides }).match);
    await (await owner.sync()).commit(matches.map((match) => createMatch(match)));
    await owner.sync();
    expect(await rowsFor(member)).toEqual([]);
    await deleteGames(owner, ...matches.map(({ id }) => id));
    expect(await told(member, 'changed')).toMatchObject([{ match: null }]);
  });
});

test('what is held is told to the organisers and its author, until it is answered', async () => {
  const [owner, author, player] = await clubWithPhones(site, 'member', 'member');
  const games = [await gameOf(owner, player), await gameOf(owner, player)];
  await author.sync();
  for (const id of games) await deleteGames(author, id);
  expect(await Promise.all([owner, author, player].map((phone) => told(phone, 'held')))).toEqual([
    [{ kind: 'held', isOwn: false }],
    [{ kind: 'held', isOwn: true }],
    [],
  ]);

  await owner.answer('accept', await owner.held());
  expect([await told(owner, 'held'), await told(author, 'held')]).toEqual([[], []]);
  const by = playerOf(author);
  expect(await told(player, 'changed')).toMatchObject([{ by }, { by }]);
});

test('all that a phone offers after a restore makes one notification, for the organisers', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const sides = [[playerOf(member)], [playerOf(owner)]];
  const offer = () => ({
    id: newId(),
    offered: true,
    changes: [createMatch(play(WIN, { id: newId(), sides }).match)],
  });
  for (let requests = 0; requests < 3; requests += 1)
    await syncRequest(member.visitor, member.info, { pushes: Array.from({ length: 10 }, offer) });
  expect([(await inboxOf(owner)).list.length, (await owner.held()).length]).toEqual([1, 30]);
  await owner.answer('accept', await owner.held());
  expect([(await inboxOf(owner)).list, await rowsFor(member)]).toEqual([[], []]);
});

test('the club’s default holds until a member chooses', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  await choose(owner, 'changed', 'off', 'notifications/defaults');
  await deleteGames(owner, await gameOf(owner, member));
  expect(await inboxOf(member)).toMatchObject({ list: [], defaults: { changed: 'off' } });
  await choose(member, 'changed', 'app');
  await deleteGames(owner, await gameOf(owner, member));
  expect(await told(member, 'changed')).toHaveLength(1);
});

test('what is read with no signal is read on the member’s other phone later', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const tablet = new ClubPhone(member.visitor, member.info);
  await deleteGames(owner, await gameOf(owner, member));
  const [{ id }] = (await inboxOf(member)).list;
  // Somebody else cannot read it for them.
  await syncRequest(owner.visitor, owner.info, {
    inbox: { stamp: '', timeZone: 'UTC', read: [id] },
  });
  await member.storage.transact('readwrite', async (transaction) => {
    const state = await readState(transaction);
    writeState(transaction, { ...state, ...withRead(state, [id]) });
  });
  expect((await inboxOf(tablet)).list).toMatchObject([{ isRead: false }]);
  await member.sync();
  expect((await inboxOf(tablet)).list).toMatchObject([{ isRead: true }]);
  expect((await member.round()).hasNews).toBe(false);
});

test('a throw carries no notifications, however many wait', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const games = [];
  for (let count = 0; count < 8; count += 1) games.push(await gameOf(owner, member));
  for (const id of games) await deleteGames(owner, id);
  const id = await member.start('1');
  await member.round();
  await member.play(id, '2');
  const bodies = [];
  member.network = async (request, _, payload) => {
    const answer = await request();
    bodies.push(payload, answer.text);
    return answer;
  };
  await member.round();
  expect([bodies.length, bodies.join('').length < 1000]).toEqual([2, true]);
  expect(await told(member, 'changed')).toHaveLength(8);
});

test('they are in the download, go with the account, and hold nobody’s name', async () => {
  const [owner, organiser, member] = await clubWithPhones(site, 'organiser', 'member');
  await choose(member, 'held', 'off');
  const match = await gameOf(organiser, member);
  await deleteGames(organiser, match);
  await deleteGames(owner, await gameOf(owner, organiser));
  const { body } = await member.visitor.get('my-data');
  expect(body.clubs).toMatchObject([
    { channels: { held: 'off' }, notifications: [{ kind: 'changed', match, isRead: false }] },
  ]);

  expect(await rowsFor(organiser)).toHaveLength(1);
  await expectOutcome(organiser.visitor.post('delete-user', { password }), '200');
  expect(await rowsFor(organiser)).toEqual([]);
  expect(JSON.stringify(await rowsFor(member))).toContain(playerOf(organiser));
  expect(JSON.stringify(await rowsFor(member))).not.toContain('Aino');
});
