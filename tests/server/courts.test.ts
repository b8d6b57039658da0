import { describe, expect, test } from 'vitest';
import { append, startMatch } from '../../src/domain/core/match.ts';
import { appendEvents } from '../../src/domain/core/record.ts';
import { appendToMatch, createMatch, mergeRecord } from '../../src/domain/records/changes.ts';
import { courtOfAuthor } from '../../src/domain/records/sync/courts.ts';
import { mark } from '../../src/domain/tournaments/commands.ts';
import { readAuthors } from '../../src/sync/state.ts';
import { answerTo, api } from './support/club.ts';
import { eventWithCards, scoringOn } from './support/courts.ts';
import { sharedSite } from './support/site.ts';
import { expectAlike, newId } from './support/sync.ts';
import { expectOutcome, Visitor } from './support/visitor.ts';

const site = sharedSite();
const WIN = '12 1 12 1 12 1 12 1 2';

const reasons = async (phone) => (await phone.held()).map(({ reason }) => reason);
const scores = async (phone, id) => (await phone.game(id)).outcome.scores;
const next = async (phone) => (await phone.brief()).matches[0];
const pairs = async (phone) => (await phone.brief()).matches.map(({ setup }) => setup.sides.join());
const eventOn = async (phone) => (await (await phone.sync()).club()).tournaments.get('t1');
const open = ({ token }) => api(new Visitor(site), 'court/open', { token });

describe('a court card', () => {
  test('scores its court’s matches into the bracket, until the event is over', async () => {
    const { desk, scan, cards } = await eventWithCards(site);
    const [one, two] = [await scan(1), await scan(2)];
    expect([await pairs(one), await pairs(two)]).toEqual([['a,d'], ['b,c']]);
    const semi = await one.begin(await next(one), WIN);
    await two.begin(await next(two), [50, 20]);
    for (const phone of [one, two, one]) await phone.sync();
    expect([await pairs(one), await pairs(two)]).toEqual([['a,b'], []]);

    const final = await one.begin(await next(one), WIN);
    expect((await (await one.sync()).brief()).refusal).toBe('over');
    expect((await open(cards[0])).body.refusal).toBe('over');
    // The last result has its five minutes too.
    await one.play(final, '#2=5');
    await one.sync();
    expect((await eventOn(desk)).champion.players).toEqual(['a']);
    expect([await scores(desk, final), await desk.held()]).toEqual([[50, 8], []]);
    expect(courtOfAuthor((await readAuthors(desk.storage)).get(`match:${semi}`).result)).toBe(1);
    expect(site.log()).not.toContain(cards[0].token);
    expect(JSON.stringify(await site.sql('select * from card'))).not.toContain(cards[0].token);
  });

  test('gets its court’s games and their players’ names, and nothing else', async () => {
    const { desk, scan } = await eventWithCards(site);
    const a = (await desk.records()).player.find(({ id }) => id === 'a');
    const rename = appendEvents(a, [{ type: 'renamed', name: 'Anna' }], 5);
    await desk.commit([mergeRecord('player', rename)]);
    const friendly = await desk.start('3', { sides: [['x'], ['y']] });
    const [elsewhere] = await desk.organise((organiser) => organiser.type('b 50-20 c'));
    await desk.sync();

    const phone = await scan(1);
    const { player, ...others } = await phone.records();
    expect(player.map(({ events }) => events.map(({ name }) => name))).toEqual([['Anna'], ['d']]);
    expect(Object.values(others).flat()).toEqual([]);
    const want = [`match:${friendly}`, `match:${elsewhere}`, 'player:x', 'tournament:t1'];
    const asked = { version: 1, format: 2, account: '', club: '', cursor: '', pushes: [], want };
    const { body } = await phone.call('clubs/card/sync', asked);
    expect(body.records.flatMap(({ id, record }) => (record ? id : []))).toEqual(['a', 'd']);
    await desk.play(friendly, '4');
    await desk.sync();
    expect((await (await phone.sync()).records()).match).toEqual([]);
    expect(await phone.takeOver(friendly)).toBe('FORBIDDEN');
  });

  test('changes no record but its games, and offers none after a restore', async () => {
    const { desk, scan } = await eventWithCards(site);
    const phone = await scan(1);
    const [log] = (await desk.records()).tournament;
    const changes = [mergeRecord('tournament', appendEvents(log, [{ type: 'ended' }], 5))];
    const pushes = [{ id: 'p1', changes, offered: true }];
    const asked = { version: 1, format: 2, account: '', club: '', cursor: '', pushes };
    await phone.call('clubs/card/sync', asked);
    expect([(await eventOn(desk)).ended, await reasons(desk)]).toEqual([false, ['role']]);
  });

  test('plays several rounds with no signal', async () => {
    const { desk, scan } = await eventWithCards(site, 'roundRobin');
    const phone = await scan(1);
    for (const match of (await phone.brief()).matches) await phone.begin(match, WIN);
    expect(await pairs(await phone.sync())).toEqual([]);
    expect((await eventOn(desk)).fixtures.filter(({ result }) => result)).toHaveLength(3);
  });

  const REFUSALS = {
    court: async ({ scan }) => next(await scan(2)),
    revoked: ({ desk, path }) => answerTo(desk.visitor, `${path}/cards/revoke`, { courts: [1] }),
    over: async ({ desk }) => {
      await desk.organise((organiser) => organiser.run(mark('ended')));
      await desk.sync();
    },
  };

  test.each(Object.keys(REFUSALS))('has its game held, and is told why: %s', async (reason) => {
    const event = await eventWithCards(site);
    const { desk, cards } = event;
    const phone = await event.scan(1);
    const own = await next(phone);
    const other = await REFUSALS[reason](event);
    const id = await phone.begin(reason === 'court' ? other : own, WIN);
    expect(await reasons(await phone.sync())).toEqual([reason]);
    const refusal = reason === 'court' ? undefined : reason;
    expect((await phone.brief()).refusal).toBe(refusal);
    expect((await open(cards[0])).body.refusal).toBe(refusal);

    const held = await (await desk.sync()).held();
    expect(held).toMatchObject([{ reason, matches: [{ id, scores: [50, 4] }] }]);
    expect([courtOfAuthor(held[0].author), await desk.game(id)]).toEqual([1, undefined]);
    await desk.answer('accept', held);
    expect(await scores(await desk.sync(), id)).toEqual([50, 4]);
  });

  test('that is printed again leaves the old one working, and a revoked one is forgotten', async () => {
    const { desk, path, cards } = await eventWithCards(site);
    const [again] = (await answerTo(desk.visitor, `${path}/cards`, { courts: [1] })).cards;
    expect(again.token).not.toBe(cards[0].token);
    expect((await open(cards[0])).body).toEqual({ id: cards[0].id, court: 1, club: desk.info.id });
    await answerTo(desk.visitor, `${path}/cards/revoke`, { courts: [1] });
    const answers = await Promise.all([again, ...cards].map(open));
    expect(answers.map(({ body }) => body.refusal)).toEqual(['revoked', 'revoked', undefined]);
    await site.sql(`update card set "revokedAt" = 1 where id = '${again.id}'`);
    await expectOutcome(open(again), '400 INVALID_TOKEN');
  });
});

describe('one scorer at a time', () => {
  test.each([
    ['the same card', ({ scan }) => scan(1)],
    ['a member', ({ member }) => member.sync()],
  ])('%s takes over from the last throw sent, and later ones are held', async (_, phoneOf) => {
    const event = await eventWithCards(site);
    const { desk } = event;
    const first = await event.scan(1);
    const id = await first.begin(await next(first), '12 1');
    await first.sync();
    const second = await phoneOf(event);
    expect((await scoringOn(second, id)).scorers).toMatchObject([{ device: first.device }]);
    await first.play(id, '5');
    await first.sync();
    await first.play(id, '9 9');

    await second.takeOver(id);
    expect(await scores(second, id)).toEqual([17, 1]);
    await second.play(id, '2');
    for (const phone of [second, first, desk]) await phone.sync();
    for (const phone of [second, first, desk]) expect(await scores(phone, id)).toEqual([17, 3]);
    expect(await scoringOn(first, id)).toMatchObject({
      scorers: [{ device: first.device }, { device: second.device }],
      held: 'scorer',
    });
    expect(await desk.held()).toMatchObject([
      { reason: 'scorer', matches: [{ scores: [26, 10] }] },
    ]);
    expect((await desk.game(id)).match.versions).toBeUndefined();
  });

  test('throws that come after the other phone has finished are held too', async () => {
    const { desk, scan } = await eventWithCards(site);
    const first = await scan(1);
    const id = await first.begin(await next(first), '12');
    await first.sync();
    await first.play(id, '7');
    const second = await scan(1);
    await second.takeOver(id);
    await second.play(id, WIN.slice(3));
    for (const phone of [second, first, desk]) await phone.sync();
    expect([await reasons(desk), (await desk.game(id)).match.versions]).toEqual([
      ['scorer'],
      undefined,
    ]);
  });

  test('a fixture that is claimed is scored all the same, and held', async () => {
    const { desk, member, scan } = await eventWithCards(site);
    const court = await scan(1);
    const claimed = await court.begin(await next(court), '3');
    await court.sync();
    const rival = await member.organise((organiser) => organiser.scoreLive('a', 'd'));
    await member.play(rival, '12 1');
    expect((await scoringOn(await member.sync(), rival)).held).toBe('clash');
    await member.play(rival, WIN.slice(5));
    await member.sync();
    const matchOf = async () => (await eventOn(desk)).fixtures[0].match.id;
    expect(await matchOf()).toBe(claimed);

    await desk.answer('accept', await desk.held());
    expect(await matchOf()).toBe(rival);
    expect((await (await court.sync()).brief()).voided).toEqual([claimed]);
  });

  test.each([
    ['the desk', ({ desk, court }) => [desk, court]],
    ['the court', ({ desk, court }) => [court, desk]],
  ])('a semi-final is corrected during the final, and %s sends first', async (_, inOrder) => {
    const { desk, member, scan } = await eventWithCards(site);
    await desk.organise((organiser) => organiser.type('a 50-20 d, b 50-20 c'));
    await desk.sync();
    const court = await scan(1);
    const final = await court.begin(await next(court), '12 1');
    for (const phone of [court, desk]) await phone.sync();

    await court.play(final, '5 6');
    await desk.organise((organiser) => {
      organiser.type('d 50-20 a');
      expect(organiser.warned).toEqual(['a v b']);
    });
    for (const phone of [...inOrder({ desk, court }), court]) await phone.sync();
    expect([(await court.brief()).voided, await pairs(court)]).toEqual([[final], ['d,b']]);
    await expectAlike(desk, member);
    for (const phone of [court, desk]) {
      const { isVoid, match, outcome } = await phone.game(final);
      expect([isVoid, match.versions, outcome.scores]).toEqual([true, undefined, [17, 7]]);
    }
    await court.begin(await next(court), WIN);
    await court.sync();
    expect([(await eventOn(desk)).champion.players, await desk.held()]).toEqual([['d'], []]);
  });
});

test('the desk learns how long each court has been silent', async () => {
  const { desk, member, path, scan, cards } = await eventWithCards(site);
  await scan(1);
  await member.organise((organiser) => organiser.scoreLive('b', 'c'));
  await member.sync();
  const silent = async () =>
    (await answerTo(desk.visitor, `${path}/courts`)).courts.map((one) => one.silentSeconds >= 600);
  expect(await silent()).toEqual([false, false]);
  await site.sql(`update card set "heardAt" = "heardAt" - 600 where id = '${cards[0].id}'`);
  expect(await silent()).toEqual([true, false]);
  await site.sql(
    `update record set "heardAt" = "heardAt" - 600 where "clubId" = '${desk.info.id}'`,
  );
  await scan(1);
  expect(await silent()).toEqual([false, true]);
});

test('a public club’s big screen gets each throw, and the tournament only when it changes', async () => {
  const { desk, path, scan } = await eventWithCards(site);
  const display = (known = '') => api(new Visitor(site), `${path}/display?known=${known}`);
  await expectOutcome(display(), '404 NOT_FOUND');
  await answerTo(desk.visitor, `clubs/${desk.info.slug}/visibility`, { isPublic: true });
  const court = await scan(2);
  const id = await court.begin(await next(court), '12');
  await court.sync();
  const { version, tournament, live } = (await display()).body;
  expect([tournament.fixtures[1].court, live]).toEqual([2, { 1: [[12, 0]] }]);
  await court.play(id, '4');
  await court.sync();
  expect((await display(version)).body).toEqual({ version, live: { 1: [[12, 4]] } });
});

describe('a second phone at a court', () => {
  async function twoPhones() {
    const event = await eventWithCards(site);
    const first = await event.scan(1);
    const id = await first.begin(await next(first), '12');
    await first.sync();
    return { ...event, first, second: await event.scan(1), id };
  }

  test('cannot turn a finished result round with throws of its own', async () => {
    const { desk, first, second, id } = await twoPhones();
    await second.play(id, '12 1 12 1 12 1 11 1 3');
    await first.play(id, WIN.slice(3));
    for (const phone of [first, second, desk]) await phone.sync();
    expect([await scores(desk, id), await reasons(desk)]).toEqual([[50, 4], ['scorer']]);
  });

  test('takes over from the last throw sent, and what it scored before that is held', async () => {
    const { desk, first, second, id } = await twoPhones();
    await first.play(id, '5 6');
    await first.sync();
    await second.play(id, '1 1 1');
    await second.takeOver(id);
    await second.sync();
    await second.play(id, '2');
    for (const phone of [second, desk]) await phone.sync();
    expect([await scores(desk, id), await reasons(desk)]).toEqual([[18, 7], ['scorer']]);
  });

  test('cannot delete the game', async () => {
    const { desk, second, id } = await twoPhones();
    await second.commit([appendToMatch(id, [{ type: 'deleted' }], second.now)]);
    for (const phone of [second, desk]) await phone.sync();
    expect([(await desk.game(id)).deleted, await reasons(desk)]).toEqual([false, ['scorer']]);
  });

  test('plays on in a game whose win was undone, once it has taken over', async () => {
    const { desk, member, first, id } = await twoPhones();
    await first.play(id, `${WIN.slice(3)} U`);
    for (const phone of [first, member]) await phone.sync();
    await member.takeOver(id);
    await member.play(id, '1');
    for (const phone of [member, desk]) await phone.sync();
    expect([await scores(desk, id), await reasons(desk)]).toEqual([[49, 4], []]);
  });
});

test('a held game stays on the court’s phone until an organiser has answered', async () => {
  const { desk, scan } = await eventWithCards(site);
  const phone = await scan(1);
  const id = await phone.begin(await next(await scan(2)), WIN);
  expect(await scores(await phone.sync(), id)).toEqual([50, 4]);
  await desk.answer('discard', await (await desk.sync()).held());
  expect(await (await phone.sync()).game(id)).toBeUndefined();
});

test.each([
  ['singleElimination', []],
  ['roundRobin', ['late']],
])('in %s, playing an old draw again is held as %j', async (format, held) => {
  const { desk, scan } = await eventWithCards(site, format);
  const phone = await scan(1);
  const { setup } = await next(phone);
  const [drawn, again] = [newId(), newId()].map((id) =>
    startMatch(id, { ...setup, playedAt: 5, sequence: 1 }, 5),
  );
  const draw = { type: 'recorded', outcome: { scores: [30, 30], places: [1, 1] } };
  await phone.commit([createMatch(append(drawn, [draw], 5))]);
  await phone.sync();
  await site.sql(`update record set "endedAt" = 5 where id = '${drawn.id}'`);
  await phone.commit([createMatch(again), appendToMatch(drawn.id, [{ type: 'voided' }], 6)]);
  for (const one of [phone, desk]) await one.sync();
  expect(await reasons(desk)).toEqual(held);
});
