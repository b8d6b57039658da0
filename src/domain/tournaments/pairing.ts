import { dequal } from 'dequal';
import { ok, refuse } from '../core/result.ts';
import { viewAfterChanges } from './consequences.ts';
import type { TournamentDecision } from './decision.ts';
import { isCalled } from './desk/calling.ts';
import { withLatecomersMidway } from './endings/latecomers.ts';
import { tableOf } from './endings/table.ts';
import type { Fixture } from './fixture.ts';
import { heatsAsPlayed, pairHeats, patchHeats } from './heats/rounds.ts';
import { publishedRounds, tableId } from './published.ts';
import { pairRotating } from './rotating.ts';
import { isSeatedAhead, roundCount, TABLE_SIZE } from './settings.ts';
import { activeEntrants } from './state.ts';
import { pairSwiss } from './swiss.ts';
import type { Entrant, PairedMatch, Pairing, TournamentChange } from './tournament.ts';
import type { TournamentView } from './view.ts';

type PairedRound = Extract<TournamentChange, { type: 'paired' }>;

function published({ round, tables, resting }: Pairing): PairedRound {
  return { type: 'paired', round, tables, resting };
}

const activeIds = (view: TournamentView): string[] => activeEntrants(view).map(({ id }) => id);

function seatedIn({ tables, resting }: Pairing): string[] {
  return [...tables.flatMap(({ sides }) => sides.flat()), ...resting];
}

/** Whether a match of this round has been started or has a result. */
export function hasBegun({ fixtures }: TournamentView, round: number): boolean {
  return fixtures.some(
    ({ drawnRound, match, stage }) =>
      drawnRound === round && match !== null && stage.kind !== 'playOff',
  );
}

/** Whether it has begun, or one of its matches has been called to a court. */
function isUnderWay(view: TournamentView, round: number): boolean {
  const isOnCourt = ({ id, drawnRound }: Fixture): boolean =>
    drawnRound === round && isCalled(view, id);
  return hasBegun(view, round) || view.fixtures.some(isOnCourt);
}

/** The first published round with a match still to play. */
export function openRound({ fixtures }: TournamentView): number | null {
  return (
    fixtures.find(({ result, stage }) => !result && stage.kind === 'table')?.drawnRound ?? null
  );
}

/** Pairs a Swiss round on the table as it stood before that round. */
export function swissRound(view: TournamentView, round: number): PairedRound {
  const { settings, entrants, fixtures, field } = view;
  const earlier = view.pairings.filter((pairing) => pairing.round < round);
  const played = fixtures.filter(({ drawnRound }) => drawnRound < round);
  const last = earlier.at(-1);
  const wereThere = new Set(last && seatedIn(last));
  const isNew = ({ id, lateOrder }: Entrant): boolean =>
    last ? !wereThere.has(id) : lateOrder > 0;
  const table = tableOf(view, entrants, played, view.context.formatOf(settings.options))
    .filter(({ entrant }) => !entrant.withdrawal)
    .sort((a, b) => b.matchPoints - a.matchPoints);
  const ranked = withLatecomersMidway(table).map(({ entrant, matchPoints }) => ({
    id: entrant.id,
    matchPoints,
    isNew: isNew(entrant),
  }));
  const rounds = roundCount(settings, field);
  return published(pairSwiss(ranked, earlier, round, rounds));
}

/** Seats every round of rotating partners or of heats from this one on, except those that have begun. */
export function seatedRounds(view: TournamentView, from: number, stays = hasBegun): PairedRound[] {
  const kept = publishedRounds(view).filter(({ round }) => round < from || stays(view, round));
  const drawn: Pairing[] = [];
  const rounds = roundCount(view.settings, view.field);
  for (let round = from; round <= rounds; round += 1) {
    if (stays(view, round)) continue;
    const earlier = [...kept, ...drawn];
    drawn.push(
      view.settings.format === 'heats'
        ? pairHeats(view, earlier, round)
        : pairRotating(activeIds(view), earlier, round, rounds),
    );
  }
  return drawn.map(published);
}

/**
 * Fits a round that is under way to those who are here, and moves nobody whose table can play.
 * With rotating partners, a table that has lost a player is made up from those who sit out.
 */
function patched(view: TournamentView, pairing: Pairing): Pairing {
  const { round, tables, resting } = pairing;
  const rotating = view.settings.format === 'rotating';
  const active = activeIds(view);
  const stands = ({ number, sides }: PairedMatch): boolean =>
    !rotating ||
    sides.flat().every((id) => active.includes(id)) ||
    view.context.matches.some(({ fixture }) => fixture === tableId(round, number));
  const kept = tables.filter(stands);
  const seated = new Set(kept.flatMap(({ sides }) => sides.flat()));
  const waiting = [
    ...new Set([...tables.flatMap(({ sides }) => sides.flat()), ...resting, ...active]),
  ].filter((id) => active.includes(id) && !seated.has(id));

  const size = rotating ? TABLE_SIZE : 2;
  for (let number = 1; waiting.length >= size; number += 1) {
    if (kept.some((table) => table.number === number)) continue;
    kept.push({ number, sides: [waiting.splice(0, size / 2), waiting.splice(0, size / 2)] });
  }
  return {
    round,
    tables: kept.sort((a, b) => a.number - b.number),
    // A Swiss bye is a win, which arriving late does not earn.
    resting: rotating
      ? waiting
      : resting.filter((id) => waiting.includes(id) || !active.includes(id)),
  };
}

/** Fits the rounds that are open in `before` to the entrants of `after`. */
function refitted(before: TournamentView, after: TournamentView): TournamentChange[] {
  const rounds = publishedRounds(before);
  const first = openRound(before) ?? rounds.find(({ tables }) => tables.length === 0)?.round;
  if (first === undefined) return [];

  const patch = before.settings.format === 'heats' ? patchHeats : patched;
  const patches = rounds
    .filter(({ round }) => round === first || (round > first && isUnderWay(before, round)))
    .map((pairing) => [published(pairing), published(patch(after, pairing))] as const)
    .flatMap(([old, fitted]) => (dequal(old, fitted) ? [] : fitted));
  if (before.settings.format === 'swiss') return patches;
  return [...patches, ...seatedRounds(viewAfterChanges(after, patches), first + 1, isUnderWay)];
}

/** What has to be published again now that somebody has come or gone. */
export function refit(before: TournamentView, change: TournamentChange): TournamentChange[] {
  const { format } = before.settings;
  const isLateSwiss = format === 'swiss' && change.type === 'entered';
  if (!before.started || !(isSeatedAhead(format) || isLateSwiss)) return [];
  if (format !== 'heats') return refitted(before, viewAfterChanges(before, [change]));
  const kept = heatsAsPlayed(before).map(published);
  const settled = viewAfterChanges(before, kept);
  return [...kept, ...refitted(settled, viewAfterChanges(settled, [change]))];
}

/** The open round was published for other entrants than those who are here now. */
export interface PairingMismatch {
  round: number;
  /** Those who have no place in it, or who have one and have left. */
  entrants: Entrant[];
  /** Whether it is paired afresh. Otherwise its tables stay, and those without one are seated. */
  afresh: boolean;
}

/** Null also where nothing can be done about it before the next round. */
export function mismatchOf(view: TournamentView): PairingMismatch | null {
  const { format } = view.settings;
  // At a club night people come and go all the time: see `nightGaps`.
  if (format === 'clubNight') return null;
  const open = view.status === 'running' ? openRound(view) : null;
  const [pairing, ...later] = publishedRounds(view).filter(({ round }) => open && round >= open);
  if (!pairing || activeIds(view).length < 2) return null;
  const missingFrom = (one: Pairing): Entrant[] => {
    const seated = new Set(seatedIn(one));
    return view.entrants.filter(({ id, withdrawal }) => seated.has(id) === (withdrawal !== null));
  };
  const { round } = pairing;
  const isBegun = hasBegun(view, round);
  if (isSeatedAhead(format)) {
    const rounds = [pairing, ...later.filter((one) => !hasBegun(view, one.round))];
    const entrants = [...new Set(rounds.flatMap(missingFrom))].filter(
      ({ withdrawal }) => !withdrawal,
    );
    return entrants.length > 0 ? { round, entrants, afresh: false } : null;
  }
  if (later.length > 0 || (isBegun && dequal(patched(view, pairing), pairing))) return null;
  const entrants = missingFrom(pairing).filter(({ withdrawal }) => !(isBegun && withdrawal));
  return entrants.length > 0 ? { round, entrants, afresh: !isBegun } : null;
}

export function fixMismatch(view: TournamentView): TournamentDecision {
  const mismatch = mismatchOf(view);
  if (!mismatch) return refuse('gone');
  return ok(mismatch.afresh ? [swissRound(view, mismatch.round)] : refitted(view, view));
}
