import { sortBy } from 'es-toolkit';
import type { Seeding } from '../club/tournament-defaults.ts';
import { compareText } from '../core/content.ts';
import { hashId } from '../core/ids.ts';
import { LIMITS } from '../core/limits.ts';
import { ok, refuse } from '../core/result.ts';
import { isDistinct } from '../core/schemas.ts';
import { newlyVoid, viewAfterChanges } from './consequences.ts';
import type { TournamentDecision, TournamentRefusal } from './decision.ts';
import { isCalled } from './desk/calling.ts';
import { entrantsIn, type FixtureSlot, isInBracket } from './fixture.ts';
import { dealGroups, hasGroupEnded } from './groups.ts';
import { refit } from './pairing.ts';
import { publishedRounds } from './published.ts';
import {
  BOUNDS,
  groupCount,
  hasTwoStages,
  isIndividual,
  isKnockout,
  isPaired,
  roundCount,
} from './settings.ts';
import type { Entrant, Lineup, Registration, TournamentChange } from './tournament.ts';
import type { TournamentView } from './view.ts';

const ID_LENGTH = 6;

/** `idFrom` is for an import, whose players get other ids on each phone that makes it. */
export interface NewEntrant extends Lineup {
  idFrom?: string;
}

/** Ids come from the players, so two phones that each enter one team agree on it. */
export function entriesFor(
  lineups: readonly NewEntrant[],
  taken: readonly string[] = [],
): Registration[] {
  const ids = new Set(taken);
  return lineups.map(({ players, name, idFrom = players.toSorted(compareText).join() }) => {
    let id = hashId(idFrom).slice(-ID_LENGTH);
    while (ids.has(id)) id = hashId(id).slice(-ID_LENGTH);
    ids.add(id);
    return { id, players, name };
  });
}

function lineupProblem(
  { settings, context }: TournamentView,
  lineups: readonly Lineup[],
  others: readonly Entrant[],
): TournamentRefusal | null {
  const most = isIndividual(settings.format) ? 1 : LIMITS.playersPerSide;
  if (lineups.some(({ players }) => players.length === 0 || players.length > most)) {
    return most === 1 ? 'singlesOnly' : 'badLineup';
  }
  const peopleIn = (some: readonly Lineup[]): string[] =>
    some.flatMap(({ players }) => players.map(context.personOf));
  const [coming, present] = [peopleIn(lineups), new Set(peopleIn(others))];
  return isDistinct(coming) && !coming.some((id) => present.has(id)) ? null : 'enteredTwice';
}

/** Gives each late entry a bye of the first round whose holder has not played on yet. */
function seatInBracket(
  view: TournamentView,
  entries: readonly Registration[],
): Registration[] | null {
  const seatsIn = (
    { fixtures }: TournamentView,
    isWanted: (slot: FixtureSlot) => boolean,
  ): number[] =>
    fixtures
      .flatMap(({ sides }) => sides.filter(isWanted))
      .flatMap(({ source }) => (source?.from === 'seed' ? source.seed : []));
  const onCourts = view.fixtures.filter(({ id, due }) => due && isCalled(view, id));
  const busy = new Set(onCourts.flatMap(entrantsIn));
  const isHolderBusy = (seat: number): boolean =>
    view.fixtures.some(
      (bye) =>
        bye.sides.some(({ source }) => source?.from === 'seed' && source.seed === seat) &&
        entrantsIn(bye).some((holder) => busy.has(holder)),
    );
  // A called match may be under way, so its sides' byes go last.
  const free = sortBy(
    seatsIn(view, ({ entrants }) => entrants?.length === 0).map((seat) => ({
      seat,
      isBusy: isHolderBusy(seat),
    })),
    ['isBusy', 'seat'],
  ).map(({ seat }) => seat);
  const seated: Registration[] = [];
  for (const entry of entries) {
    const fits = (seat: number): boolean => {
      const trial = [...seated, { ...entry, seat }];
      const after = viewAfterChanges(view, [{ type: 'entered', entries: trial }]);
      const [taken] = seatsIn(after, ({ entrants }) => entrants?.[0]?.id === entry.id);
      return taken === seat && newlyVoid(view, after).length === 0;
    };
    const seat = free.find(
      (number) => seated.every((other) => other.seat !== number) && fits(number),
    );
    if (seat === undefined) return null;
    seated.push({ ...entry, seat });
  }
  return seated;
}

/** Logs each late entry's group, so that one from another phone cannot move it. */
function seatInGroups(view: TournamentView, entries: Registration[]): Registration[] {
  if (view.settings.format !== 'groups') return entries;
  const { entrants } = viewAfterChanges(view, [{ type: 'entered', entries }]);
  const groups = dealGroups(entrants, groupCount(view.settings, view.field));
  return entries.map((entry) => ({
    ...entry,
    seat: groups.findIndex((members) => members.some(({ id }) => id === entry.id)),
  }));
}

function lateProblem(
  view: TournamentView,
  changes: readonly TournamentChange[],
): TournamentRefusal | null {
  const { settings, field, fixtures } = view;
  const haveFinalsBegun = fixtures.some((fixture) => isInBracket(fixture.stage) && fixture.match);
  if (hasTwoStages(settings.format) && haveFinalsBegun) return 'knockoutBegun';
  const hasPlayOffBegun = fixtures.some(({ stage, match }) => stage.kind === 'playOff' && match);
  if (hasPlayOffBegun || view.roundsClosed) return 'playOffBegun';
  if (!isPaired(settings.format)) return null;
  const after = viewAfterChanges(view, changes);
  const hasRoundsLeft = publishedRounds(view).length < roundCount(settings, field);
  const playing = new Set(after.fixtures.flatMap(entrantsIn));
  const newcomers = after.entrants.slice(view.entrants.length);
  return hasRoundsLeft || newcomers.some((entrant) => playing.has(entrant)) ? null : 'noRoundLeft';
}

/** Before the start they join the draw. After it they are fitted in, and no match is changed. */
export function addEntrants(
  view: TournamentView,
  lineups: readonly NewEntrant[],
): TournamentDecision {
  if (view.status === 'finished') return refuse('finished');
  if (view.entrants.length + lineups.length > BOUNDS.entrants.max) return refuse('tooMany');
  const problem = lineupProblem(view, lineups, view.entrants);
  if (problem) return refuse(problem);
  if (lineups.length === 0) return ok([]);

  const fresh = entriesFor(lineups, [...view.entrants.map(({ id }) => id), ...view.aliases.keys()]);
  if (!view.started) return ok([{ type: 'entered', entries: fresh }]);
  const entries = isKnockout(view.settings.format)
    ? seatInBracket(view, fresh)
    : seatInGroups(view, fresh);
  if (!entries) return refuse('noByeLeft');
  const entered: TournamentChange = { type: 'entered', entries };
  const changes = [entered, ...refit(view, entered)];
  const late = lateProblem(view, changes);
  return late ? refuse(late) : ok(changes);
}

/** Renames a team, or brings in a substitute. Its earlier matches stay its own. */
export function changeLineup(
  view: TournamentView,
  entrant: string,
  lineup: Lineup,
): TournamentDecision {
  const others = view.entrants.filter(({ id }) => id !== entrant);
  if (others.length === view.entrants.length) return refuse('gone');
  const problem = lineupProblem(view, [lineup], others);
  const { players, name } = lineup;
  return problem ? refuse(problem) : ok([{ type: 'lineupChanged', entrant, players, name }]);
}

export function removeEntrant(view: TournamentView, entrant: string): TournamentDecision {
  return view.started ? refuse('started') : ok([{ type: 'removed', entrant }]);
}

export function seed(
  view: TournamentView,
  by: Seeding,
  order: readonly string[],
): TournamentDecision {
  return view.started ? refuse('started') : ok([{ type: 'seeded', by, order: [...order] }]);
}

/** Their results stand, and each match that they have not played is a walkover. */
export function withdraw(view: TournamentView, entrant: string): TournamentDecision {
  if (view.status !== 'running') return refuse(view.started ? 'finished' : 'notStarted');
  if (!view.entrants.some(({ id, withdrawal }) => id === entrant && !withdrawal)) {
    return refuse('gone');
  }
  const league = view.leagues.find(({ standings }) =>
    standings.some((row) => row.entrant.id === entrant),
  );
  const placed = view.knockout !== null && league !== undefined && hasGroupEnded(league);
  const withdrew: TournamentChange = { type: 'withdrew', entrant, placed };
  return ok([withdrew, ...refit(view, withdrew)]);
}

export function bringBack(view: TournamentView, entrant: string): TournamentDecision {
  if (!view.entrants.some(({ id, withdrawal }) => id === entrant && withdrawal)) {
    return refuse('gone');
  }
  const returned: TournamentChange = { type: 'returned', entrant };
  return ok([returned, ...refit(view, returned)]);
}
