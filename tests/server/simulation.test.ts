// The simulation of the merge, with the real server and a bad network in place of links and backups.
import { expect, test } from 'vitest';
import { byKind } from '../../src/domain/records/changes.ts';
import { mergeRecords } from '../../src/domain/records/kinds.ts';
import {
  checkEntries,
  checkEventsKept,
  checkFixtures,
  checkGames,
  checkNames,
  checkPeople,
} from '../unit/simulation/checks.ts';
import { DEEDS } from '../unit/simulation/deeds.ts';
import { Phone } from '../unit/simulation/phone.ts';
import { TOURNAMENT_DEEDS } from '../unit/simulation/tournament-deeds.ts';
import { newWorld, noteChanges, weighted } from '../unit/simulation/world.ts';
import { rulesFor } from '../unit/support/sheets.ts';
import { answerTo, newClub } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import { ClubPhone, expectAlike } from './support/sync.ts';
import { loggedIn } from './support/visitor.ts';

const FIRST = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 9);
const STEPS = 100;

const site = sharedSite();
const lost = () => Promise.reject(new Error('Lost'));

/** Drops requests and replies, repeats requests, and delivers old ones after later ones. */
function badNetwork({ pick, chance }, befell) {
  const late = [];
  const FATES = {
    arrives: (request) => request(),
    dropped: lost,
    unanswered: (request) => request().then(lost),
    repeated: (request) => request().then(request),
    delayed: (request) => late.push(request) && lost(),
  };
  return async (request) => {
    if (late.length > 0 && chance(0.4)) await late.splice(late.indexOf(pick(late)), 1)[0]();
    const fate = chance(0.4) ? 'arrives' : pick(Object.keys(FATES));
    befell.add(fate);
    return FATES[fate](request);
  };
}

function learn(to, from, names) {
  for (const name of names) to[name] = new Set([...to[name], ...from[name]]);
}

/** One round. What it may have sent, and what it has certainly sent and fetched, is known there. */
async function exchange(server, phone, isOnlyToSend) {
  learn(server, phone, ['maybe']);
  const round = await phone.real
    .round({ isOnlyToSend })
    .catch((error) => error.problem ?? Promise.reject(error));
  if (typeof round === 'string') return expect(round).toBe('NO_SIGNAL');
  phone.hold(await phone.real.records());
  learn(phone, server, ['maybe']);
  if (round.goesOn || isOnlyToSend) return;
  learn(server, phone, ['surely', 'renames']);
  learn(phone, server, ['surely', 'renames']);
}

/** A fixture's result that was typed on two phones alike is kept once. */
function isRepeat({ truth }, server, { match, game, entries }) {
  if (server.matches.has(match) || !truth.slots.has(game) || entries.includes('entered'))
    return false;
  const [result] = truth.results.get(game);
  return [...truth.results].some(([other, results]) => other !== game && results.has(result));
}

async function simulate(seed, befell) {
  const world = newWorld(seed);
  const owner = await loggedIn(site);
  const club = await newClub(owner);
  const server = new Phone('the server');
  const { phones } = world;
  for (const phone of phones) {
    phone.real = await new ClubPhone(owner, club).sync();
    phone.real.network = badNetwork(world, befell);
    phone.hold(await phone.real.records());
  }
  world.truth.personOf.set(owner.player, -1);
  world.truth.bearerOf.set('Aino', -1);

  const deeds = weighted([DEEDS, TOURNAMENT_DEEDS, [...DEEDS, ...TOURNAMENT_DEEDS]][seed % 3]);
  const made = [];
  for (let step = 0; step < STEPS; step += 1) {
    const phone = world.pick(phones);
    if (world.chance(0.35)) {
      await exchange(server, phone, world.chance(0.3));
      continue;
    }
    const before = phone.views;
    const kind = world.pick(deeds)(world, phone);
    noteChanges(world, phone, before, kind === 'noted' ? null : kind);
    for (const changes of phone.commits.splice(0)) await phone.real.commit(changes);
    made.push(phone.records);
  }

  for (const phone of phones) {
    phone.real.network = (request) => request();
    learn(server, phone, ['surely', 'maybe', 'renames']);
  }
  const reals = phones.map(({ real }) => real);
  for (const real of [...reals, ...reals]) await real.sync();
  const held = await reals[0].held();
  expect(held.filter(({ reason }) => !['clash', 'twice', 'scorer'].includes(reason))).toEqual([]);
  if (held.length > 0) befell.add('held');
  const kept = [];
  for (const { id } of held)
    kept.push(byKind((await answerTo(owner, `clubs/${club.slug}/held/${id}`)).changes));
  // A held game stays on its phone while it is in play.
  await reals[0].answer('discard', held);
  const records = await expectAlike(...reals);

  server.hold(records);
  for (const check of [checkPeople, checkNames, checkFixtures]) check(world, server);
  if (held.length === 0) checkGames(world, server);
  // Whatever does not count is held.
  server.hold(mergeRecords([records, ...kept], rulesFor));
  server.surely = [...server.surely].filter((fact) => !isRepeat(world, server, fact));
  checkEntries(world, server);
  checkEventsKept(server, made);
}

test('through a bad network, phones end alike, and every result counts once', {
  timeout: RUNS * 60_000,
}, async () => {
  const befell = new Set();
  for (let seed = FIRST; seed < FIRST + RUNS; seed += 1) {
    await simulate(seed, befell).catch((error) => {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    });
  }
  // A fate that never befell would prove nothing.
  const all = ['arrives', 'dropped', 'unanswered', 'repeated', 'delayed', 'held'];
  expect(RUNS < 9 ? [] : all.filter((fate) => !befell.has(fate))).toEqual([]);
});
