/** What people do on one phone. Each deed gives false where there is nothing to do it to. */
import { changeMember, planMerge } from '../../../src/domain/club/directory.ts';
import { exists, isFinished } from '../../../src/domain/club/summary.ts';
import { newPlayer } from '../../../src/domain/core/find-player.ts';
import { chooseVersion, openChoice } from '../../../src/domain/core/versions.ts';
import {
  appendToMatch,
  createMatch,
  mergeAll,
  mergeRecord,
} from '../../../src/domain/records/changes.ts';
import { effectsOf, isUndone } from '../../../src/domain/records/import-log.ts';
import { decide, newGame } from '../support/molkky.ts';
import { rulesFor } from '../support/sheets.ts';
import { DAY } from './truth.ts';

const membersFor = ({ truth }, phone, person) =>
  phone.club.members.filter(
    ({ id, status }) => status === 'active' && truth.personOf.get(id) === person,
  );

/** Now and then the scorer types a nickname, and so makes a second player for one person. */
export function seat(world, phone, person) {
  const known = membersFor(world, phone, person);
  if (known.length > 0 && world.chance(0.93)) return world.pick(known).id;
  const name = known.length > 0 ? world.newName(person) : world.names[person];
  const player = newPlayer(world.newId(), name, phone.now);
  world.truth.personOf.set(player.id, person);
  phone.commit(mergeAll({ player: [player] }));
  return player.id;
}

export const viewsOf = (phone, test) =>
  [...phone.views.values()].filter((view) => !view.deleted && test(view));

/** Gives false if the rules refuse it. */
function tap(phone, id, word) {
  const view = phone.view(id);
  const decision = decide(view, word);
  if (decision.ok) phone.commit([appendToMatch(view.match, decision.value, phone.now)]);
  return decision.ok;
}

/** Few values, so that two phones often enter the same throw. */
export function throwSome(world, phone, id, most) {
  for (let count = 0; count < most && phone.view(id).status === 'playing'; count += 1) {
    tap(phone, id, world.pick(['0', '0', '0', '5', '12']));
  }
}

function start(world, phone) {
  const sides = world.somePeople(world.pick([2, 2, 3])).map((one) => [seat(world, phone, one)]);
  const { id, match } = newGame({ id: world.newId(), sides, playedAt: phone.now });
  phone.commit([createMatch(match)]);
  throwSome(world, phone, id, world.pick([1, 3, Infinity]));
  return 'played';
}

function playOn(world, phone) {
  const view = world.pick(viewsOf(phone, ({ status }) => status === 'playing'));
  if (view) throwSome(world, phone, view.id, world.pick([1, 2, Infinity, Infinity]));
  return view && 'played';
}

function putDown(world, phone) {
  const view = world.pick(viewsOf(phone, ({ status }) => status === 'playing'));
  return view && tap(phone, view.id, world.pick(['quit', 'pause'])) && 'putDown';
}

const isThrown = ({ status, forcedEnd, setup }) =>
  status === 'finished' && !forcedEnd && !setup.fixture;

function correct(world, phone) {
  const view = world.pick(viewsOf(phone, isThrown));
  const word = `#${world.pick([1, 2, 3])}=${world.pick([0, 1, 7])}`;
  if (!view || !tap(phone, view.id, word)) return false;
  throwSome(world, phone, view.id, Infinity);
  return 'played';
}

function takeBackWin(world, phone) {
  const view = world.pick(viewsOf(phone, isThrown));
  return view && tap(phone, view.id, 'U') && 'removed';
}

function changePlayers(world, phone) {
  const view = world.pick(viewsOf(phone, isThrown));
  if (!view) return false;
  const sides = world.somePeople(view.setup.sides.length).map((one) => [seat(world, phone, one)]);
  phone.commit([appendToMatch(view.match, [{ type: 'amended', setup: { sides } }], phone.now)]);
  world.reseated.add(view.id);
  return 'amended';
}

function remove(world, phone) {
  const view = world.pick(viewsOf(phone, () => true));
  if (view) phone.commit([appendToMatch(view.id, [{ type: 'deleted' }], phone.now)]);
  return view && 'removed';
}

function choose({ truth, pick }, phone) {
  const choices = [...phone.matches.values()].flatMap((match) =>
    openChoice(match, rulesFor).map((choice) => ({ match, ...choice })),
  );
  const { match, position, view } = pick(choices) ?? {};
  if (!match) return false;
  phone.commit([mergeRecord('match', chooseVersion(match, position, rulesFor, phone.now))]);
  const wanted = truth.resultOf({ ...view.setup, ...view.outcome });
  if (truth.resultOf(phone.summary(match.id)) !== wanted) throw new Error('A choice was ignored');
  return 'chose';
}

function rename(world, phone) {
  const member = world.pick(phone.club.members.filter(({ status }) => status === 'active'));
  if (!member) return false;
  const name = world.newName(world.truth.personOf.get(member.id));
  phone.commit(mergeAll({ player: changeMember(member, { type: 'renamed', name }, phone.now) }));
  phone.renames.add({ id: member.id, name, seen: new Set(phone.renames) });
  return 'renamed';
}

function mergePlayers(world, phone) {
  const doubles = world.names.map((_, person) => membersFor(world, phone, person));
  const pair = world.shuffled(world.pick(doubles.filter(({ length }) => length > 1)) ?? []);
  const plan = pair.length > 1 && planMerge(phone.club, pair[0], pair[1], phone.now);
  if (plan.ok) phone.commit(mergeAll({ player: plan.value }));
  return plan.ok && 'merged';
}

function paperGame({ truth, somePeople, pick }) {
  const day = 19_000 + truth.paper.length;
  const game = {
    key: `paper ${day}`,
    day,
    people: somePeople(2, true),
    scores: [50, pick([9, 31])],
  };
  truth.paper.push(game);
  return game;
}

/** The user knows who each name is, and which game each row is. */
function planTruly({ truth }, phone, text, games) {
  const choices = new Map(
    phone.plan(text).suggestions.map(({ key, name, candidates }) => {
      const person = truth.bearerOf.get(name);
      const personOf = ({ id, member }) =>
        truth.personOf.get(id) ?? truth.bearerOf.get(member.name);
      return [key, candidates.find((one) => personOf(one) === person)?.key ?? ''];
    }),
  );
  const answers = phone
    .plan(text, { choices })
    .rows.flatMap(({ questions, compared }, row) =>
      questions
        .filter(({ topic }) => topic === 'repeat' || topic === 'correction')
        .map(({ key }) => [key, truth.gameOf(compared.match) === games[row]]),
    );
  return phone.plan(text, { choices, answers: new Map(answers) });
}

/** Imports a file, and notes that it holds `games`, one for each row. */
export function importFile(world, phone, text, games) {
  const { truth } = world;
  const before = new Set(phone.imports);
  const plan = planTruly(world, phone, text, games);
  if (!plan.ready) return false;
  phone.commit(plan.changes);
  for (const { id, events } of phone.players.values()) {
    if (!truth.personOf.has(id)) truth.personOf.set(id, truth.bearerOf.get(events[0].name));
  }
  const file = phone.imports.find((log) => !before.has(log))?.id;
  const failed = plan.rows.filter(({ problems }) => problems.length > 0);
  const held = phone.club.matches.filter((match) => games.includes(truth.gameOf(match)));
  for (const match of file ? held : []) truth.note(phone, match, 'imported', file);
  const missing = games.filter((game) => !held.some((match) => truth.gameOf(match) === game));
  if (missing.length > failed.length) throw new Error(`Not imported: ${missing}`);
  return true;
}

/** The club's sheet grows by a row, a score in it may be put right, and a stretch is imported. */
function importPaper(world, phone) {
  const { truth } = world;
  if (truth.paper.length === 0 || world.chance(0.6)) paperGame(world);
  if (world.chance(0.3)) world.pick(truth.paper).scores[1] += 1;
  const games = truth.paper.slice(-world.pick([1, 2, 4]));
  const rows = games.map(({ key, day, people, scores }) => {
    truth.addResult(key, `1. ${people[0]} 50, 2. ${people[1]} ${scores[1]}`);
    const sides = people.map((person, side) => `${world.names[person]},${scores[side]}`);
    return `${new Date(day * DAY * 1000).toISOString().slice(0, 10)},${sides}`;
  });
  const text = ['Date,Side 1,Score 1,Side 2,Score 2', ...rows].join('\n');
  const keys = games.map(({ key }) => key);
  return importFile(world, phone, text, keys) && 'noted';
}

function undoImport({ truth, pick }, phone) {
  const log = pick(phone.imports.filter((one) => !isUndone(one)));
  if (!log) return false;
  const { matches, held, corrections } = effectsOf(log);
  const named = [...matches, ...held, ...corrections.map(({ match }) => match)];
  const before = phone.club.matches.filter(exists);
  phone.undo(phone.imports.indexOf(log));
  for (const match of before) {
    const isGone = isFinished(match) && !exists(phone.summary(match.id));
    if (isGone || named.includes(match.id)) truth.note(phone, match, 'undone', log.id);
  }
  return 'noted';
}

/** Each with how often it happens. A deed gives the kind of fact that it makes. */
export const DEEDS = [
  [4, start],
  [6, playOn],
  [3, putDown],
  [2, correct],
  [1, takeBackWin],
  [1, changePlayers],
  [1, remove],
  [3, choose],
  [2, rename],
  [2, mergePlayers],
  [3, importPaper],
  [2, undoImport],
];
