import { describe, expect, test } from 'vitest';
import { foldWith } from '../../src/domain/core/fold.ts';
import { appendToMatch, createMatch } from '../../src/domain/records/changes.ts';
import { playablePits } from '../../src/games/kocurme/rules/state.ts';
import { rulesFor } from '../unit/support/device.ts';
import { answerTo, api, remove } from './support/club.ts';
import { guestSeat, inviteOnline, onlineGame, Seat } from './support/online.ts';
import { ownSite, sharedSite } from './support/site.ts';
import { openStream } from './support/stream.ts';
import { clubWithPhones, expectAlike, push } from './support/sync.ts';
import { expectOutcome, Visitor } from './support/visitor.ts';

const site = sharedSite();
const CHANGED = '409 GAME_CHANGED';
const REFUSED = '409 MOVE_REFUSED';
const CLOCK = { options: { clock: { minutes: 5, increment: 0 } } };

const viewOf = async (seat) => foldWith(rulesFor, await seat.state());
const entriesOf = async (seat) => (await viewOf(seat)).steps.map(({ entry }) => entry);
const listOf = ({ visitor, info }) => openStream(visitor, `clubs/${info.slug}/online`);
const sow = (pit, position) => ({ type: 'move', position, command: { type: 'sow', pit } });

const passTime = ({ sql }, { id }, seconds) =>
  sql(`update online set "dueAt" = "dueAt" - ${seconds} where id = '${id}'`);

test('two members play a game to its end, and it is rated and on every phone', async () => {
  const [aino, ben, third] = await clubWithPhones(site, 'member', 'member');
  const list = await listOf(ben);
  const { id } = await inviteOnline(aino, { opponent: ben.visitor.player });
  await list.latest().toMatchObject({ games: [{ id, phase: 'invited', isHost: false }] });
  const seats = [ben, aino].map(({ visitor }) => new Seat(visitor, id));
  const followed = await seats[1].follow();
  expect(await seats[1].try({ type: 'accept' })).toBe('403 FORBIDDEN');
  await seats[0].act({ type: 'accept' });
  await list.latest().toMatchObject({ games: [{ phase: 'playing', isYourTurn: true }] });

  let view = await viewOf(seats[0]);
  while (view.status === 'playing') {
    const action = sow(playablePits(view.state).at(-1), view.match.events.length);
    const { state } = await answerTo(seats[view.state.turn].visitor, `online/${id}`, { action });
    view = foldWith(rulesFor, state);
  }
  await followed.latest().toMatchObject({ phase: 'ended', side: 1, events: view.match.events });
  await list.latest().toEqual({ games: [] });
  await expectAlike(aino, ben, third);
  expect(await third.game(id)).toMatchObject({ status: 'finished', rated: true });
  const { rows } = await answerTo(ben.visitor, `clubs/${ben.info.slug}/rankings?game=kocurme`);
  expect(rows.map(({ games }) => games)).toEqual([1, 1]);
});

test('an invitation can be declined, replaced and withdrawn, and is checked', async () => {
  const [aino, ben] = await clubWithPhones(site, 'member');
  const opponent = ben.visitor.player;
  const first = new Seat(ben.visitor, (await inviteOnline(aino, { opponent })).id);
  await first.act({ type: 'decline' });
  await (await listOf(aino)).latest().toMatchObject({ games: [{ phase: 'declined' }] });
  expect(await first.try({ type: 'accept' })).toBe(CHANGED);

  const { id } = await inviteOnline(aino, { opponent });
  expect(await first.state()).toBe(404);
  expect(await new Seat(ben.visitor, id).try({ type: 'withdraw' })).toBe('403 FORBIDDEN');
  await new Seat(aino.visitor, id).act({ type: 'withdraw' });
  expect(await new Seat(ben.visitor, id).try({ type: 'accept' })).toBe('404 NOT_FOUND');

  const ask = (fields) =>
    api(aino.visitor, `clubs/${aino.info.slug}/online`, { game: 'kocurme', opponent, ...fields });
  await expectOutcome(ask({ game: 'molkky' }), '400 BAD_REQUEST');
  await expectOutcome(ask({ options: { clock: { minutes: 0 } } }), '400 BAD_REQUEST');
  await expectOutcome(ask({ opponent: aino.visitor.player }), '400 INVALID_PLAYER');
  await expectOutcome(ask({ opponent: 'nobody' }), '400 INVALID_PLAYER');
  for (let count = 0; count < 20; count += 1) await inviteOnline(aino, { opponent: null });
  await expectOutcome(ask({ opponent: null }), '409 TOO_MANY_GAMES');
});

test('a seat makes only its own lawful moves, each once', async () => {
  const [owner, aino, ben] = await clubWithPhones(site, 'member', 'member');
  const [first, second] = await onlineGame(aino, ben);
  expect(await second.try(sow(0, 1))).toBe(REFUSED);
  expect(await second.try(sow(7, 1))).toBe(REFUSED);
  for (const command of [
    { type: 'sow', pit: 7 },
    { type: 'sow', pit: '0' },
    { type: 'resign', side: 1 },
    { type: 'timeOut', side: 1 },
    { type: 'constructor' },
  ]) {
    expect(await first.try({ type: 'move', position: 1, command })).toBe(REFUSED);
  }
  expect(await first.try({ type: 'move', position: 1, command: null })).toBe('400 BAD_REQUEST');
  for (const visitor of [owner.visitor, new Visitor(site)]) {
    const outsider = new Seat(visitor, first.id);
    expect([await outsider.state(), await outsider.try(sow(0, 1))]).toEqual([404, '404 NOT_FOUND']);
  }

  // Pit 3 gives another move, so only the position tells a repeat from a second move.
  const outcomes = await Promise.all([1, 2, 3, 4].map(() => first.try(sow(3, 1))));
  expect(outcomes.sort()).toEqual(['200', CHANGED, CHANGED, CHANGED]);
  expect(await entriesOf(second)).toEqual([{ type: 'sown', pit: 3 }]);

  const followed = await first.follow();
  await expectOutcome(remove(owner.visitor, owner.info, ben.visitor), '200');
  await followed.ended();
  expect(await first.try(sow(0, 2))).toBe('404 NOT_FOUND');
});

test('a take-back needs the consent of the opponent, and lapses with the next move', async () => {
  const [first, second] = await onlineGame(...(await clubWithPhones(site, 'member')));
  const [ask, agree] = ['offer', 'agree'].map((type) => ({ type, offer: 'takeBack' }));
  expect(await first.tryNow(ask)).toBe(REFUSED);
  await first.sow(0);
  expect(await second.tryNow(agree)).toBe(CHANGED);
  await first.act(ask);
  expect(await first.tryNow(agree)).toBe(CHANGED);
  await second.act({ type: 'dropOffer' });
  expect(await second.tryNow(agree)).toBe(CHANGED);
  await first.act(ask);
  await second.sow(7);
  expect(await second.tryNow(agree)).toBe(CHANGED);
  expect(await entriesOf(first)).toHaveLength(2);

  const followed = await second.follow();
  await first.act(ask);
  await followed.latest().toMatchObject({ offer: { kind: 'takeBack', side: 0 } });
  await second.act(agree);
  expect(await entriesOf(first)).toEqual([]);
  await first.sow(1);
});

test('one resigns out of turn, and a rematch that both want swaps the sides', async () => {
  const [aino, ben] = await clubWithPhones(site, 'member');
  const [first, second] = await onlineGame(aino, ben, CLOCK);
  const rematch = { type: 'offer', offer: 'rematch' };
  expect(await first.tryNow(rematch)).toBe(CHANGED);
  await second.act({ type: 'resign' });
  expect(await viewOf(first)).toMatchObject({ outcome: { places: [1, 2] }, rated: true });
  expect(await first.try({ type: 'resign' })).toBe(CHANGED);

  await first.act(rematch);
  await first.act(rematch);
  expect((await first.state()).rematch).toBeNull();
  await Promise.all([second.act(rematch), second.act(rematch)]);
  const next = new Seat(second.visitor, (await first.state()).rematch);
  expect(await next.state()).toMatchObject({ phase: 'playing', side: 0, ...CLOCK });
  await (await listOf(ben)).latest().toMatchObject({ games: [{ id: next.id }] });
});

test('a link seats one guest, who plays and sees that game alone', async () => {
  const [aino, ben] = await clubWithPhones(site, 'member');
  const invitation = await inviteOnline(aino, { opponent: null });
  const [guest, late] = [guestSeat(site, invitation), guestSeat(site, invitation)];
  const waiting = await late.follow();
  await waiting.latest().toMatchObject({ people: [null, { name: 'Aino' }] });
  expect(await guest.try({ type: 'accept' })).toBe('400 INVALID_NAME');
  expect(await guest.try({ type: 'accept', name: ' ' })).toBe('400 INVALID_NAME');
  await guest.act({ type: 'accept', name: 'Aino' });
  await guest.act({ type: 'accept', name: 'Again' });
  await waiting.ended();
  expect(waiting.updates).toHaveLength(1);
  expect(await late.try({ type: 'accept', name: 'Eve' })).toBe('409 SEAT_TAKEN');
  expect(await late.try(sow(0, 1))).toBe('409 SEAT_TAKEN');

  await guest.sow(0);
  const state = await guest.state();
  expect(state.people[0].id).not.toBe(aino.visitor.player);
  for (const hidden of [ben.visitor.player, aino.info.name, aino.info.id, '@'])
    expect(JSON.stringify(state)).not.toContain(hidden);
  const [other] = await onlineGame(aino, ben);
  expect(await new Seat(guest.visitor, other.id, guest.tokens).state()).toBe(404);
  expect((await expectAlike(aino, ben)).player).toHaveLength(3);
  const kept = JSON.stringify(await site.sql('select * from online')) + site.log();
  for (const token of Object.values(guest.tokens)) expect(kept).not.toContain(token);

  await guest.act({ type: 'resign' });
  await guest.act({ type: 'offer', offer: 'rematch' });
  await new Seat(aino.visitor, guest.id).act({ type: 'agree', offer: 'rematch' });
  const next = new Seat(guest.visitor, (await guest.state()).rematch, { key: guest.tokens.key });
  expect(await next.state()).toMatchObject({ side: 1, people: state.people.toReversed() });
});

test('a member who opens a guest’s link plays as themselves', async () => {
  const [aino, ben] = await clubWithPhones(site, 'member');
  const { id, link } = await inviteOnline(aino, { opponent: null });
  await new Seat(ben.visitor, id, { link }).act({ type: 'accept' });
  expect((await new Seat(ben.visitor, id).state()).people[0].id).toBe(ben.visitor.player);
});

describe('the server’s clock', () => {
  test('starts once both have moved, and ends a game that nobody follows, once, after a restart', async () => {
    const own = await ownSite();
    const [first, second] = await onlineGame(...(await clubWithPhones(own, 'member')), CLOCK);
    await first.sow(0);
    expect((await viewOf(first)).clock.paused).toBe(true);
    await second.sow(7);
    const { clock } = await viewOf(first);
    const [{ dueAt }] = await own.sql('select "dueAt" from online');
    expect([clock.paused, Number(dueAt) - clock.at]).toEqual([false, 300]);

    await own.stop('SIGKILL');
    await passTime(own, first, 300);
    await own.start();
    const phases = () => own.sql('select phase from online');
    await expect.poll(phases, { timeout: 10_000 }).toEqual([{ phase: 'ended' }]);
    const view = await viewOf(second);
    expect(view.steps.slice(2).map(({ entry }) => entry)).toEqual([{ type: 'timedOut', side: 0 }]);
    expect(view).toMatchObject({ outcome: { places: [2, 1] }, rated: true });
  });

  test('refuses a move that comes too late', async () => {
    const [first, second] = await onlineGame(...(await clubWithPhones(site, 'member')), CLOCK);
    await first.sow(0);
    await second.sow(7);
    const { events } = await first.state();
    await passTime(site, first, 300);
    expect(await first.try(sow(1, events.length))).toBe(CHANGED);
    expect((await entriesOf(first)).at(-1)).toEqual({ type: 'timedOut', side: 0 });
  });

  test('abandons a game after a week without a move, and a week later ends its seats', async () => {
    const [first] = await onlineGame(...(await clubWithPhones(site, 'member')), CLOCK);
    const followed = await first.follow();
    await passTime(site, first, 7 * 24 * 3_600);
    await followed.latest().toMatchObject({ phase: 'ended' });
    expect((await viewOf(first)).status).toBe('abandoned');
    await passTime(site, first, 7 * 24 * 3_600);
    await followed.ended();
    expect(await first.state()).toBe(404);
  });
});

describe('the ordinary sync', () => {
  const send = async (phone, seat, change) => {
    const { id, events } = await seat.state();
    return push(phone.visitor, phone.info, [appendToMatch({ id, events }, [change], 1)]);
  };

  test('lets nobody touch a game in play, the owner included', async () => {
    const [aino, ben] = await clubWithPhones(site, 'member');
    const [first] = await onlineGame(aino, ben);
    await first.sow(0);
    const { events } = await first.state();
    for (const phone of [aino, ben]) {
      for (const change of [
        { type: 'entered', entry: { type: 'sown', pit: 7 } },
        { type: 'retracted', target: 1 },
        { type: 'deleted' },
        { type: 'amended', setup: { rated: false } },
      ]) {
        expect((await send(phone, first, change)).status).toBe('held');
      }
    }
    await aino.answer('accept', await (await aino.sync()).held());
    expect((await first.state()).events).toEqual(events);

    const { id } = await inviteOnline(aino, { opponent: ben.visitor.player });
    const early = await push(ben.visitor, ben.info, [createMatch({ id, events })]);
    expect(early.status).toBe('held');
  });

  test('holds a player’s change to the result for an organiser', async () => {
    const [aino, ben] = await clubWithPhones(site, 'member');
    const [first] = await onlineGame(aino, ben);
    await first.act({ type: 'resign' });
    expect((await send(ben, first, { type: 'retracted', target: 1 })).status).toBe('held');
    expect((await send(ben, first, { type: 'deleted' })).status).toBe('held');
    expect(await viewOf(first)).toMatchObject({ status: 'finished', deleted: false });
    expect(await (await aino.sync()).held()).toMatchObject([{ reason: 'late' }]);
    const unrate = { type: 'amended', setup: { rated: false } };
    expect((await send(aino, first, unrate)).status).toBe('applied');
  });
});
