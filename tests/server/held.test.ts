import { describe, expect, test } from 'vitest';
import { appendEvents } from '../../src/domain/core/record.ts';
import {
  appendToMatch,
  createMatch,
  mergeAll,
  mergeRecord,
} from '../../src/domain/records/changes.ts';
import { logged, play, playOn } from '../unit/support/molkky.ts';
import { Organiser } from '../unit/support/organiser.ts';
import { player, renamed } from '../unit/support/players.ts';
import { api } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import { clubWithPhones, expectAlike, newId, push } from './support/sync.ts';

const site = sharedSite();
const WIN = '12 1 12 1 12 1 12 1 2';

const reasons = async (phone) => (await phone.held()).map(({ reason }) => reason);

/** The result has been on the server for so long. */
const ageResult = (id, seconds) =>
  site.sql(
    `update record set "endedAt" = ${Math.floor(Date.now() / 1000) - seconds} where id = '${id}'`,
  );

const isRemoved = (view) => view.deleted;
const scoresOf = (view) => view.outcome.scores;

describe('five minutes, on the server’s clock', () => {
  // The phones' clocks are all more than a year behind.
  const CHANGES = [
    ['an edit', (phone, id) => phone.play(id, '#2=5'), scoresOf, [50, 8]],
    [
      'an Undo, and the throws after it',
      (phone, id) => phone.play(id, 'U 1 3 1'),
      scoresOf,
      [50, 7],
    ],
    [
      'a deletion',
      (phone, id) => phone.commit([appendToMatch(id, [{ type: 'deleted' }], 5)]),
      isRemoved,
      true,
    ],
    [
      'a rival version',
      (phone, id) =>
        phone.commit([mergeRecord('match', play('12 2 12 1 12 1 12 1 1 1 1', { id }).match)]),
      scoresOf,
      [50, 6],
    ],
  ];

  test.each(CHANGES)('%s counts just inside them', async (_, change, read, after) => {
    const [owner, member] = await clubWithPhones(site, 'member');
    const id = await member.start(WIN);
    await member.sync();
    await change(member, id);
    // Not 4:59, which a slow machine would overrun. can.test.ts has the very second.
    await ageResult(id, 280);
    await expectAlike(member, owner);
    expect([read(await owner.game(id)), await owner.held()]).toEqual([after, []]);
  });

  test.each(CHANGES)('%s is held at 5:01, until it is accepted', async (_, change, read, after) => {
    const [owner, member, other] = await clubWithPhones(site, 'member', 'member');
    const id = await member.start(WIN);
    const { match } = await (await member.sync()).game(id);
    await change(member, id);
    await ageResult(id, 301);
    expect((await expectAlike(member, owner, other)).match).toEqual([match]);
    expect(await Promise.all([member, owner, other].map(reasons))).toEqual([
      ['late'],
      ['late'],
      [],
    ]);

    expect(await owner.answer('accept', await owner.held())).toBe('200');
    await expectAlike(member, owner);
    expect([read(await member.game(id)), await member.held()]).toEqual([after, []]);
    expect((await member.index()).contested).toEqual([]);
  });

  test('only for whoever entered the result or played in it, and an edit does not restart them', async () => {
    const [owner, scorer, playing, other] = await clubWithPhones(
      site,
      'member',
      'member',
      'member',
    );
    const id = await scorer.start(WIN, { sides: [['a'], ['b']] });
    await expectAlike(scorer, owner);
    const own = (await owner.records()).player.find((one) => one.id === playing.visitor.player);
    await owner.commit([
      mergeRecord('player', appendEvents(own, [{ type: 'merged', into: 'b' }], 5)),
    ]);
    await expectAlike(owner, playing, other);
    await ageResult(id, 200);
    await other.play(id, '#2=9');
    await playing.play(id, '#2=5');
    await expectAlike(other, playing, owner);
    expect([scoresOf(await owner.game(id)), await reasons(other)]).toEqual([[50, 8], ['late']]);
    const [{ endedAt }] = await site.sql(`select "endedAt" from record where id = '${id}'`);
    expect(Date.now() / 1000 - endedAt).toBeGreaterThanOrEqual(200);

    // It was made on the result as it was, so accepting it chooses between two versions.
    await owner.answer('accept', await owner.held());
    await expectAlike(owner, playing);
    expect([scoresOf(await playing.game(id)), (await playing.index()).contested]).toEqual([
      [50, 12],
      [],
    ]);
  });
});

test('a result that is taken back can be played on at any time, but only by its own people', async () => {
  const [owner, scorer, other] = await clubWithPhones(site, 'member', 'member');
  const id = await scorer.start(`${WIN} U`);
  await expectAlike(scorer, other);
  await ageResult(id, 86_400);
  await other.commit([appendToMatch(id, [{ type: 'voided' }], 5)]);
  await other.sync();
  await scorer.play(id, '2');
  await expectAlike(scorer, other, owner);
  expect([scoresOf(await owner.game(id)), await reasons(other)]).toEqual([[50, 4], ['late']]);
});

test('abandoning a game by mistake does not use up its five minutes', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const id = await member.start('12 1 quit');
  await member.sync();
  await ageResult(id, 200);
  await member.play(id, 'U');
  await member.sync();
  expect(await site.sql(`select "endedAt" from record where id = '${id}'`)).toEqual([
    { endedAt: null },
  ]);
  await member.play(id, '12 1 12 1 12 1 2 #2=5');
  await expectAlike(member, owner);
  expect([scoresOf(await owner.game(id)), await owner.held()]).toEqual([[50, 8], []]);
});

test('a held game stays on its phone while it is played, and goes back when it is discarded', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const id = await member.start(WIN);
  await member.sync();
  await ageResult(id, 301);
  for (const word of ['U', '1', '4']) {
    await member.play(id, word);
    await member.sync();
  }
  expect(scoresOf(await member.game(id))).toEqual([49, 8]);
  expect(await (await owner.sync()).held()).toMatchObject([{ matches: [{ scores: [49, 8] }] }]);
  await owner.answer('discard', await owner.held());
  await expectAlike(member, owner);
  expect([scoresOf(await member.game(id)), await member.held()]).toEqual([[50, 4], []]);
  expect(Object.keys(await member.dump()).filter((key) => key.startsWith('held:'))).toEqual([]);
});

describe('two results for one fixture', () => {
  async function knockout() {
    const phones = await clubWithPhones(site, 'member', 'member');
    await phones[0].commit(mergeAll(Organiser.of('singleElimination', 'a b c d').records));
    await expectAlike(...phones);
    return phones;
  }
  const type = (phone, results) => phone.organise((organiser) => organiser.type(results));
  const counting = async (phone) =>
    (await phone.club()).matches.flatMap(({ id, standing }) => (standing === 'rated' ? id : []));

  test('the first counts, the other is held, and accepting it voids the first and the final', async () => {
    const [owner, first, second] = await knockout();
    const results = await type(first, 'a 50-20 d, b 50-20 c, a 50-1 b');
    const [rival] = await type(second, 'd 50-30 a');
    await expectAlike(first, second, owner);
    expect(await counting(second)).toEqual(results);
    expect((await second.index()).session.matches).not.toContain(rival);
    expect(await owner.held()).toMatchObject([
      { reason: 'clash', author: second.visitor.player, matches: [{ id: rival }] },
    ]);
    expect(await Promise.all([first, second].map(reasons))).toEqual([[], ['clash']]);

    await owner.answer('accept', await owner.held());
    await expectAlike(first, second, owner);
    expect(await counting(first)).toEqual([results[1], rival]);
    expect((await first.club()).tournaments.get('t1').disputes).toEqual([]);
    expect((await first.game(results[2])).isVoid).toBe(true);
  });

  test('the same result twice counts once, and troubles nobody', async () => {
    const [owner, first, second] = await knockout();
    const results = await type(first, 'a 50-20 d');
    await type(second, 'a 50-20 d');
    await expectAlike(first, second, owner);
    expect([await counting(second), await owner.held()]).toEqual([results, []]);
  });

  test.each([
    ['the same loners counts once', [1, 0], []],
    ['another player’s loner is held', [0, 1], ['clash']],
  ])('the same Euchre score with %s', async (_, made, held) => {
    const [owner, first, second] = await clubWithPhones(site, 'member', 'member');
    const options = { hands: 8, loners: true };
    const { records } = Organiser.of('rotating', 'a b c d', { progressive: true, options });
    records.tournament[0].events[0].game = 'euchre';
    await owner.commit(mergeAll(records));
    await expectAlike(owner, first, second);
    const enter = (phone, byFirstPair) =>
      phone.organise((desk) =>
        desk.enter(desk.view.fixtures[0], [9, 5], { loners: [byFirstPair, [0, 0]] }),
      );
    const result = await enter(first, [1, 0]);
    await enter(second, made);
    await expectAlike(first, second, owner);
    expect([await counting(owner), await reasons(owner)]).toEqual([[result], held]);
  });

  test('sent at the same moment, exactly one counts', async () => {
    const [owner, first, second] = await knockout();
    await type(first, 'a 50-20 d');
    await type(second, 'a 50-21 d');
    await Promise.all([first.sync(), second.sync()]);
    expect((await expectAlike(first, second, owner)).match).toHaveLength(1);
    expect(await reasons(owner)).toEqual(['clash']);
  });
});

test('a guest who came with a discarded game is sent again with their next one', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const guests = { sides: [['x'], ['y']] };
  const own = (await member.records()).player.find(({ id }) => id === owner.visitor.player);
  await member.commit(
    mergeAll({ player: [player('x', 'X'), player('y', 'Y'), renamed(own, 'Zed')] }),
  );
  // The signal goes before the phone has gone back to what counts.
  await member.round();
  await member.start(WIN, guests);
  await owner.answer('discard', await (await owner.sync()).held());
  await expectAlike(member, owner);
  const { memberOf, matches } = await owner.club();
  expect(matches[0].sides.flat().map((id) => memberOf.get(id)?.name)).toEqual(['X', 'Y']);
});

test('a member changes their own profile, and nobody else’s', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const ids = [member, owner].map(({ visitor }) => visitor.player);
  for (const id of ids) {
    const record = (await member.records()).player.find((one) => one.id === id);
    await member.commit([mergeRecord('player', renamed(record, 'Zed'))]);
  }
  await expectAlike(member, owner);
  const { memberOf } = await member.club();
  expect(ids.map((id) => memberOf.get(id).name)).toEqual(['Zed', 'Aino']);
  expect(await owner.held()).toMatchObject([{ reason: 'role', names: { [ids[1]]: 'Zed' } }]);
});

test('what the rules refuse is kept, can be downloaded, and cannot be accepted', async () => {
  const [owner] = await clubWithPhones(site);
  const { visitor, info } = owner;
  const next = (view) => playOn(view, '5').match.events.at(-1);
  const [first, second] = [next(play('')), next(play('5'))];
  const REFUSED = [
    logged(play('0 1 1 0 1 1 0', { players: 3 }), [first]),
    logged(play(WIN), [second]),
    logged(play('quit'), [first]),
    logged(play('0 1 1 0 1 1 0 1', { players: 3 }), [
      { type: 'corrected', target: 8, entry: first.entry, struck: [] },
    ]),
    {
      match: {
        events: [play('').match.events[0], { ...first, entry: { ...first.entry, points: 13 } }],
      },
    },
    { match: { events: [first] } },
    // Lawful, but each correction plays the whole game again.
    logged(
      play('1 '.repeat(80)),
      Array(700).fill({
        type: 'corrected',
        target: 1,
        entry: play('1').steps[0].entry,
        struck: [],
      }),
    ),
  ].map(({ match }) => [createMatch({ ...match, id: newId() })]);
  const all = [...REFUSED, 'no list', [{ type: 'erase', kind: 'match', id: 'm1' }]];
  for (const changes of all) {
    const { held } = await push(visitor, info, changes);
    expect((await api(visitor, `clubs/${info.slug}/held/${held}`)).body).toEqual({ changes });
  }
  expect((await expectAlike(owner)).match).toEqual([]);
  expect(await reasons(owner)).toEqual(all.map(() => 'invalid'));
  expect(await owner.answer('accept', await owner.held())).toBe('400 BAD_REQUEST');
});

test('a full club holds what it has no room for', async () => {
  const [owner] = await clubWithPhones(site);
  await site.sql(`update club set matches = 199999 where id = '${owner.info.id}'`);
  await owner.start(WIN);
  await owner.start(WIN);
  expect((await expectAlike(owner)).match).toHaveLength(1);
  expect(await reasons(owner)).toEqual(['full']);
});
