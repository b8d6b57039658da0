import { compareText } from '../core/content.ts';
import { isCalling } from './desk/calling.ts';
import { callMatches, keepCalledCourts } from './desk/calls.ts';
import { noteTimes } from './desk/field.ts';
import { putFinalInPlace } from './finals-order.ts';
import { type Fixture, hasBothSides, isLive } from './fixture.ts';
import type { TournamentState } from './state.ts';
import type { Entrant } from './tournament.ts';

export interface Round {
  /** From 1. */
  number: number;
  /** In playing order. */
  fixtures: Fixture[];
}

function byRound(fixtures: readonly Fixture[]): Round[] {
  const rounds = new Map<number, Fixture[]>();
  for (const fixture of fixtures) {
    rounds.get(fixture.round)?.push(fixture) ?? rounds.set(fixture.round, [fixture]);
  }
  return [...rounds]
    .sort(([a], [b]) => a - b)
    .map(([number, list]) => ({ number, fixtures: list }));
}

/** Courts follow from the draw alone, so no result, move or late entry changes a printed one. */
function giveCourts({ fixtures }: Round, courts: number | null): void {
  if (fixtures.some(({ lateOrder }) => lateOrder > 0)) {
    fixtures.sort((a, b) => (a.lateOrder === b.lateOrder ? 0 : a.lateOrder - b.lateOrder));
  }
  putFinalInPlace(fixtures, courts);
  fixtures.forEach((fixture, index) => {
    if (fixture.lateOrder === Infinity) return;
    // A published table comes with its number.
    const wanted = fixture.court || index + 1;
    fixture.court = ((wanted - 1) % (courts ?? Infinity)) + 1;
  });
}

function forEachEntrant({ sides }: Fixture, visit: (entrant: Entrant) => void): void {
  for (const { entrants } of sides) entrants?.forEach(visit);
}

/** A match waits for its court, and for its entrants' earlier matches of the round. */
function giveTurns({ fixtures }: Round): void {
  const [courtTurns, seedTurns]: [number[], number[]] = [[], []];
  for (const fixture of fixtures) {
    if (fixture.court === 0) continue;
    let last = courtTurns[fixture.court] ?? 0;
    forEachEntrant(fixture, ({ seed }) => {
      last = Math.max(last, seedTurns[seed] ?? 0);
    });
    fixture.turn = last + 1;
    courtTurns[fixture.court] = fixture.turn;
    forEachEntrant(fixture, ({ seed }) => {
      seedTurns[seed] = fixture.turn;
    });
  }
}

function markDue(rounds: readonly Round[]): void {
  const engaged: boolean[] = [];
  const engage = ({ seed }: Entrant): void => {
    engaged[seed] = true;
  };
  const isFree = ({ seed }: Entrant): boolean => !engaged[seed];
  const courtsInUse = new Set<number>();
  const call = (fixture: Fixture): void => {
    fixture.due = true;
    fixture.queued = !isLive(fixture) && courtsInUse.has(fixture.court);
    courtsInUse.add(fixture.court);
  };
  for (const { fixtures } of rounds) {
    for (const fixture of fixtures.filter(isLive)) {
      call(fixture);
      forEachEntrant(fixture, engage);
    }
  }
  for (const { fixtures } of rounds) {
    for (const fixture of fixtures) {
      if (fixture.result || fixture.due || !hasBothSides(fixture)) continue;
      if (fixture.sides.every(({ entrants }) => entrants?.every(isFree))) call(fixture);
      forEachEntrant(fixture, engage);
    }
  }
}

/** Gives freshly drawn fixtures their rounds, courts and turns, and says which are due. */
export function schedule(fixtures: readonly Fixture[], plan: TournamentState): Round[] {
  let rounds = byRound(fixtures);
  for (const round of rounds) giveCourts(round, plan.settings.courts);

  if (plan.moves.size > 0) {
    const displaced = new Set<Fixture>();
    for (const fixture of fixtures) {
      const move = fixture.court > 0 && plan.moves.get(fixture.id);
      if (!move) continue;
      // The organiser may since have given up some courts.
      const wanted = move.court ?? fixture.court;
      const court = wanted > (plan.settings.courts ?? Infinity) ? fixture.court : wanted;
      if (move.round !== fixture.round || court !== fixture.court) displaced.add(fixture);
      Object.assign(fixture, { round: move.round, court, time: move.time });
    }
    const inOrder = (a: Fixture, b: Fixture): number =>
      compareText(a.time ?? '', b.time ?? '') ||
      Number(displaced.has(a)) - Number(displaced.has(b));
    rounds = byRound(rounds.flatMap((round) => round.fixtures).sort(inOrder));
  }

  if (plan.settings.timeZone || isCalling(plan.settings)) noteTimes(fixtures);
  if (isCalling(plan.settings)) {
    callMatches(
      rounds.flatMap((round) => round.fixtures),
      plan,
    );
    return rounds;
  }
  keepCalledCourts(fixtures, plan);
  for (const round of rounds) giveTurns(round);
  if (plan.started && !plan.ended) markDue(rounds);
  return rounds;
}
