/** What organisers do, each on their own phone and unaware of the others. */
import { mergeAll } from '../../../src/domain/records/changes.ts';
import {
  enterResult,
  resolveDispute,
  startLive,
} from '../../../src/domain/records/fixture-changes.ts';
import {
  inSequence,
  newTournament,
  pairAgain,
  pairNextRound,
  revertToPlanning,
  startTournament,
} from '../../../src/domain/tournaments/commands.ts';
import { addEntrants } from '../../../src/domain/tournaments/entries.ts';
import { contextIn } from '../../../src/domain/tournaments/in-club.ts';
import { defaultSettings } from '../../../src/domain/tournaments/settings.ts';
import { withChanges } from '../../../src/domain/tournaments/tournament.ts';
import { dueFixtures, foldTournament } from '../../../src/domain/tournaments/view.ts';
import { rulesFor } from '../support/sheets.ts';
import { seat, throwSome } from './deeds.ts';

const FORMATS = ['roundRobin', 'singleElimination', 'doubleElimination', 'swiss', 'swiss'];

function run(phone, view, command) {
  const decision = command(view);
  if (decision.ok)
    phone.commit(mergeAll({ tournament: [withChanges(view.log, decision.value, phone.now)] }));
  return decision.ok && 'planned';
}

const entering = (world, phone, people) => {
  const lineups = people.map((one) => ({ name: null, players: [seat(world, phone, one)] }));
  return (view) => addEntrants(view, lineups);
};

function create(world, phone) {
  if (world.tournaments >= 2) return false;
  world.tournaments += 1;
  const { defaultOptions: options } = rulesFor('molkky');
  const format = world.pick(FORMATS);
  const settings = defaultSettings({ name: world.newId(), date: '2026-06-14', format, options });
  const log = newTournament(world.newId(), 'molkky', settings, phone.now);
  const enter = entering(world, phone, world.somePeople(world.pick([3, 4, 4, 5])));
  const view = foldTournament(log, contextIn(phone.club, log, rulesFor));
  return run(phone, view, inSequence(enter, startTournament));
}

const anyTournament = (world, phone) => world.pick([...phone.club.tournaments.values()]);

function command(world, phone, wanted) {
  const view = anyTournament(world, phone);
  return view && run(phone, view, wanted);
}

const backToPlanning = (world, phone) => command(world, phone, revertToPlanning);
const startAgain = (world, phone) => command(world, phone, startTournament);
const pairAfresh = (world, phone) => command(world, phone, pairAgain);
const pairRound = (world, phone) => command(world, phone, pairNextRound);

const peopleIn = ({ truth }, entrants) =>
  entrants.flatMap(({ players }) => players.map((id) => truth.personOf.get(id)));

function addLatecomer(world, phone) {
  const view = anyTournament(world, phone);
  const entered = peopleIn(world, view?.entrants ?? []);
  const person = world.somePeople(8).find((one) => !entered.includes(one));
  if (!view || person === undefined) return false;
  const enter = entering(world, phone, [person]);
  const done = run(phone, phone.club.tournaments.get(view.id), enter);
  if (done) world.withLatecomers.add(view.id);
  return done;
}

const making = (world, { now }) => ({ id: world.newId(), sequence: 0, now, rulesFor });

function typeResult(world, phone, view, fixture, made) {
  const scores = world.shuffled([50, world.pick([12, 30, 44])]);
  const outcome = { scores, places: scores.map((score) => (score === 50 ? 1 : 2)) };
  const before = fixture.match ? phone.view(fixture.match.id) : undefined;
  return enterResult(view, fixture, { type: 'recorded', outcome }, before, made);
}

function scoreFixture(world, phone) {
  const view = anyTournament(world, phone);
  const fixture = view && world.pick(dueFixtures(view).filter(({ match }) => !match));
  if (!fixture) return false;
  const made = making(world, phone);
  const isLive = world.chance(0.25);
  const plan = isLive
    ? startLive(view, fixture, made)
    : typeResult(world, phone, view, fixture, made);
  if (!plan.ok) throw new Error(`A due fixture was refused: ${plan.code}`);
  const people = peopleIn(
    world,
    fixture.sides.flatMap(({ entrants }) => entrants),
  ).sort();
  // In a round robin a pair meets once, and in Swiss a person plays once a round.
  const slots = {
    roundRobin: [`${people}`],
    swiss: people.map((one) => `${fixture.drawnRound} ${one}`),
  }[view.settings.format] ?? [fixture.id];
  world.truth.slots.set(made.id, { tournament: view.id, slots });
  phone.commit(plan.value);
  if (isLive) throwSome(world, phone, made.id, world.pick([2, Infinity]));
  return 'played';
}

function correctResult(world, phone) {
  const view = anyTournament(world, phone);
  const fixture = view && world.pick(view.fixtures.filter(({ result }) => result?.by === 'play'));
  const plan = fixture && typeResult(world, phone, view, fixture, making(world, phone));
  if (plan?.ok) phone.commit(plan.value);
  return plan?.ok && 'played';
}

function settle(world, phone) {
  const dispute = world.pick([...phone.club.tournaments.values()].flatMap((one) => one.disputes));
  if (dispute)
    phone.commit(resolveDispute(dispute, world.pick(['counting', 'waiting']), phone.now));
  return dispute && 'removed';
}

export const TOURNAMENT_DEEDS = [
  [2, create],
  [12, scoreFixture],
  [2, correctResult],
  [2, backToPlanning],
  [2, startAgain],
  [8, pairRound],
  [4, pairAfresh],
  [1, addLatecomer],
  [2, settle],
];
