// Drawing the rounds of a club night.
import { range } from 'es-toolkit';
import { hashId } from '../../core/ids.ts';
import { ok, refuse } from '../../core/result.ts';
import { viewAfterChanges } from '../consequences.ts';
import type { TournamentDecision } from '../decision.ts';
import { tableId } from '../published.ts';
import { BOUNDS } from '../settings.ts';
import { activeEntrants } from '../state.ts';
import type { Entrant, PairedMatch, Pairing, TournamentChange } from '../tournament.ts';
import { fixtureById, type TournamentView } from '../view.ts';
import { pairNight } from './pair-night.ts';
import { nextNightRound, nightRounds } from './rounds.ts';
import { gameCount, sideSizeOf } from './settings.ts';

/** Null where ratings cannot be had. The night is then drawn without them. */
export type Ratings = ((entrant: Entrant) => number) | null;

/** Tries at a draw that differs from the last. The later half give up balance for it. */
const REDRAWS = 6;

const idsIn = ({ sides }: PairedMatch): string[] => sides.flat();

/** The same numbers for the same text, so that two phones that draw one round draw it alike. */
function randomFrom(text: string): () => number {
  let state = [...hashId(text)].reduce((all, char) => Math.imul(all, 31) + char.charCodeAt(0), 0);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

function freeCourts({ settings }: TournamentView, kept: readonly PairedMatch[]): number[] {
  const courts = settings.courts ?? BOUNDS.courts.max;
  return range(1, courts + 1)
    .filter((court) => kept.every(({ number }) => number !== court))
    .slice(0, Math.max(0, courts - kept.length));
}

function waitingBeside(view: TournamentView, kept: readonly PairedMatch[]): Entrant[] {
  const seated = new Set(kept.flatMap(idsIn));
  return activeEntrants(view).filter(({ id }) => !seated.has(id));
}

/** The round with the `kept` games, and everybody else who is here drawn for the other courts. */
function drawn(
  view: TournamentView,
  round: number,
  kept: readonly PairedMatch[],
  ratings: Ratings,
  attempt = 0,
): Pairing {
  const waiting = waitingBeside(view, kept);
  const courts = freeCourts(view, kept);
  const draws = view.log.events.filter((event) => event.type === 'paired' && event.round === round);
  const { games, resting } = pairNight({
    present: waiting.map(({ id }) => id),
    ratings: view.settings.balanced && ratings ? waiting.map(ratings) : null,
    size: sideSizeOf(view.settings),
    courts: courts.length,
    earlier: nightRounds(view).filter((pairing) => pairing.round < round),
    random: randomFrom(`${view.id} ${round} ${draws.length} ${attempt}`),
  });
  const added = games.map((sides, index): PairedMatch => ({ number: courts[index] ?? 0, sides }));
  return { round, tables: [...kept, ...added].sort((a, b) => a.number - b.number), resting };
}

function begunIn(view: TournamentView, { round, tables }: Pairing): PairedMatch[] {
  return tables.filter(({ number }) => fixtureById(view, tableId(round, number))?.match);
}

/** The last round, if a game of it has not begun. */
export function openNightRound(view: TournamentView): Pairing | null {
  const last = nightRounds(view).at(-1);
  return last && begunIn(view, last).length < last.tables.length ? last : null;
}

/** Drops the games that have not begun. Their players were neither drawn together nor rested. */
function closing(view: TournamentView): TournamentChange[] {
  return nightRounds(view).flatMap((pairing): TournamentChange[] => {
    const tables = begunIn(view, pairing);
    if (tables.length === pairing.tables.length) return [];
    const resting = tables.length > 0 ? pairing.resting : [];
    return [{ type: 'paired', round: pairing.round, tables, resting }];
  });
}

/** The round after the last that has begun. */
export function drawNightRound(view: TournamentView, ratings: Ratings): TournamentDecision {
  if (view.status !== 'running') return refuse(view.started ? 'finished' : 'notStarted');
  const dropped = closing(view);
  const closed = dropped.length > 0 ? viewAfterChanges(view, dropped) : view;
  const round = nextNightRound(closed);
  if (round === null) return refuse('noRoundLeft');
  const pairing = drawn(closed, round, [], ratings);
  if (pairing.tables.length === 0) return refuse('tooFewHere');
  return ok([...dropped, { type: 'paired', ...pairing }]);
}

function seatingOf({ tables }: Pairing): string {
  const games = tables.map(({ sides }) => sides.map((side) => side.toSorted().join()).sort());
  return JSON.stringify(games.sort());
}

/** Draws the last round again, except its games that have begun. */
export function redrawNightRound(view: TournamentView, ratings: Ratings): TournamentDecision {
  const open = view.status === 'running' ? openNightRound(view) : null;
  if (!open) return refuse('roundBegun');
  const kept = begunIn(view, open);
  for (const attempt of range(REDRAWS)) {
    const pairing = drawn(view, open.round, kept, attempt < REDRAWS / 2 ? ratings : null, attempt);
    if (pairing.tables.length === 0) return refuse('tooFewHere');
    if (seatingOf(pairing) !== seatingOf(open)) return ok([{ type: 'paired', ...pairing }]);
  }
  return refuse('noOtherDraw');
}

/** How the round that is being played no longer fits those who are here. */
export interface NightGaps {
  round: number;
  /** Those who have left a game that has not begun. */
  left: Entrant[];
  /** The games that can be played as they were drawn. */
  whole: PairedMatch[];
}

/** Null unless somebody drawn has left, or there are players and a court for another game. */
export function nightGaps(view: TournamentView): NightGaps | null {
  const last = nightRounds(view).at(-1);
  if (!last || view.status !== 'running' || view.nextRound !== null) return null;
  if (view.fixtures.some(({ stage }) => stage.kind === 'playOff')) return null;
  const begun = begunIn(view, last);
  const toPlay = last.tables.filter((table) => !begun.includes(table)).flatMap(idsIn);
  const left = view.entrants.filter(({ id, withdrawal }) => withdrawal && toPlay.includes(id));
  const whole = last.tables.filter((table) => left.every(({ id }) => !idsIn(table).includes(id)));
  const waiting = waitingBeside(view, whole).length;
  const more = gameCount(waiting, sideSizeOf(view.settings), freeCourts(view, whole).length);
  return left.length > 0 || more > 0 ? { round: last.round, left, whole } : null;
}

/** Makes games of those who are waiting and those whose game has lost a player. Nobody else moves. */
export function fillNightGaps(view: TournamentView, ratings: Ratings): TournamentDecision {
  const gaps = nightGaps(view);
  if (!gaps) return refuse('gone');
  const pairing = drawn(view, gaps.round, gaps.whole, ratings);
  return pairing.tables.length > 0 ? ok([{ type: 'paired', ...pairing }]) : refuse('tooFewHere');
}

export function endNight(view: TournamentView): TournamentDecision {
  if (view.status !== 'running') return refuse(view.started ? 'finished' : 'notStarted');
  return ok([...closing(view), { type: 'ended' }]);
}
