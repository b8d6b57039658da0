/** What has to hold on a phone, judged by the truth and not by what other phones show. */
import { isFinished } from '../../../src/domain/club/summary.ts';
import { logsOf } from '../../../src/domain/core/match.ts';
import { playerName } from '../../../src/domain/core/player.ts';
import { entriesOf, factsOf } from './truth.ts';

function demand(holds, fault) {
  if (!holds) throw new Error(fault);
}

/** Somebody finished the game, and nobody took it away. An undo takes only its own rows. */
function mustCount({ surely, maybe }, game) {
  if (factsOf(maybe, game).some(({ kind }) => kind === 'removed')) return false;
  const undone = [...maybe].flatMap(({ kind, file }) => (kind === 'undone' ? file : []));
  const holds = ({ kind, file, isRow }) => (kind === 'imported' ? !undone.includes(file) : !isRow);
  return factsOf(surely, game).some((fact) => fact.counts && holds(fact));
}

/** A deed by somebody who knew all the others. No clock may overrule it. */
function lastWord({ surely, maybe }, game) {
  const all = factsOf(maybe, game);
  return factsOf(surely, game).find((fact) =>
    all.every((one) => one === fact || fact.seen.has(one)),
  );
}

const membersIn = ({ club }, { sides }) =>
  `${sides
    .flat()
    .map((id) => club.memberOf.get(id).id)
    .sort()}`;

export function checkGames({ truth }, phone) {
  const counting = phone.club.matches.filter(isFinished);
  for (const game of new Set([...phone.maybe].map((fact) => fact.game))) {
    const [match, second] = counting.filter((one) => truth.gameOf(one) === game);
    // No phone can know two rows for one game while it takes one of its people for two.
    if (second && membersIn(phone, match) !== membersIn(phone, second)) truth.unknowable.add(game);
    if (truth.unknowable.has(game)) continue;
    demand(!second, `${game} counts twice`);
    const shown = truth.shownOn(phone, game);
    if (mustCount(phone, game)) {
      const isHere = truth.slots.has(game) ? shown.startsWith('finished') : match;
      demand(isHere, `${game} was finished, but is ${shown}`);
    }
    if (match) {
      const result = truth.resultOf(match);
      demand(truth.results.get(game)?.has(result), `${game} never ended ${result}`);
    }
    const last = lastWord(phone, game);
    demand(!last || last.shown === shown, `${game} is ${shown}, though last left ${last?.shown}`);
  }
}

export function checkEntries(_world, phone) {
  for (const { match, entries, isRow, by } of phone.surely) {
    const logs = phone.matches.has(match) ? logsOf(phone.matches.get(match)) : [];
    // A row gives way to the game that it was exported from.
    const isKept = isRow || logs.some((log) => entriesOf(log).startsWith(entries));
    demand(isKept, `Entries that ${by} made in ${match} are lost`);
  }
}

export function checkPeople({ truth }, phone) {
  for (const { name, records } of phone.club.members) {
    const people = new Set(records.map(({ id }) => truth.personOf.get(id)));
    demand(people.size === 1, `${name} is ${people.size} people`);
  }
}

export function checkNames(_world, phone) {
  for (const rename of phone.renames) {
    const others = [...phone.renames].filter((one) => one.id === rename.id && one !== rename);
    const name = playerName(phone.players.get(rename.id));
    const isLast = others.every((one) => rename.seen.has(one));
    demand(!isLast || name === rename.name, `${name} was last renamed ${rename.name}`);
  }
}

export function checkFixtures({ truth }, phone) {
  for (const id of phone.voided) demand(!isFinished(phone.summary(id)), `${id} counts again`);
  for (const { id, fixtures, entrants } of phone.club.tournaments.values()) {
    const results = phone.club.matches.filter(
      (match) => isFinished(match) && match.fixture?.tournament === id,
    );
    for (const match of results) {
      const held = fixtures.filter((fixture) => fixture.match?.id === match.id);
      demand(held.length === 1, `${match.id} counts for ${held.length} fixtures`);
    }
    // Two phones can enter one latecomer under two names, and nothing says that they are one.
    const people = entrants.map(({ players }) => truth.personOf.get(players[0]));
    if (new Set(people).size < people.length) continue;
    const slots = results.flatMap((match) => truth.slots.get(match.id).slots);
    demand(new Set(slots).size === slots.length, `A fixture of ${id} has two results`);
  }
}

export function checkPhone(world, phone) {
  for (const check of [checkGames, checkEntries, checkPeople, checkNames, checkFixtures])
    check(world, phone);
}

/** Whether two phones' results in a tournament clash, or one was changed or taken away. */
function hasClash({ truth, withLatecomers }, phone, tournament) {
  const facts = [...phone.maybe].filter(
    ({ game }) => truth.slots.get(game)?.tournament === tournament,
  );
  const games = [...new Set(facts.map(({ game }) => game))];
  const slots = games.flatMap((game) => truth.slots.get(game).slots);
  return (
    withLatecomers.has(tournament) ||
    new Set(slots).size < slots.length ||
    facts.some(({ kind }) => kind === 'removed' || kind === 'putDown') ||
    games.some((game) => truth.results.get(game)?.size > 1)
  );
}

const resultsIn = (club) =>
  (club?.matches ?? []).filter(
    (match) => isFinished(match) && club.tournaments.has(match.fixture?.tournament),
  );

/** A result that counted in its tournament stops only for a cause, and never without a word. */
export function checkVoids(world, phone, before, sender) {
  const isVoid = ({ id }) => phone.summary(id).standing === 'void';
  for (const { id } of resultsIn(before).filter(isVoid)) {
    demand(phone.warnedOf.includes(id), `${id} became void unannounced`);
  }
  for (const { id, fixture } of [...resultsIn(before), ...resultsIn(sender)].filter(isVoid)) {
    demand(hasClash(world, phone, fixture.tournament), `${id} is void for no cause`);
    const { settings, fixtures } = phone.club.tournaments.get(fixture.tournament);
    const isRemoved = factsOf(phone.maybe, id).some(({ kind }) => kind === 'removed');
    if (settings.format !== 'swiss' || isRemoved) continue;
    const round = Number.parseInt(fixture.id, 10);
    const isPlayed = fixtures.some(({ drawnRound, match }) => drawnRound === round && match);
    demand(isPlayed, `${id} lost its round to a pairing without results`);
  }
}

export function checkEventsKept(phone, sources) {
  const idsIn = (logs) => logs.flatMap(({ id, events }) => events.map((one) => `${id} ${one.id}`));
  for (const kind of ['player', 'tournament', 'import']) {
    const kept = new Set(idsIn(phone.records[kind]));
    const isOpening = (event) => event.type === 'created';
    const sent = sources.flatMap((records) =>
      records[kind].map(({ id, events }) => ({
        id,
        events: events.filter((one) => !isOpening(one)),
      })),
    );
    for (const id of idsIn(sent)) demand(kept.has(id), `The ${kind} event ${id} is lost`);
  }
}

export function checkPlayersUntouched(before, after) {
  for (const { id, name, status } of before.members) {
    const now = after.memberOf.get(id);
    demand(now.id === id && now.name === name, `A link turned ${name} into ${now.name}`);
    demand(now.status === status || status === 'deleted', `A link made ${name} ${now.status}`);
  }
}
