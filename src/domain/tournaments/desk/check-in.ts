import { ok, refuse } from '../../core/result.ts';
import { inSequence, startTournament, type TournamentCommand } from '../commands.ts';
import type { TournamentDecision } from '../decision.ts';
import { addEntrants } from '../entries.ts';
import type { Entrant } from '../tournament.ts';
import type { TournamentView } from '../view.ts';

/** It names the one entrant, so that two phones can check people in at once. */
export function checkIn(view: TournamentView, entrant: string, here: boolean): TournamentDecision {
  if (view.started) return refuse('started');
  if (!view.entrants.some(({ id }) => id === entrant)) return refuse('gone');
  return ok(view.checkedIn.has(entrant) === here ? [] : [{ type: 'checkedIn', entrant, here }]);
}

/** Nobody is missing from an event that has not used check-in. */
export function missingEntrants({ entrants, checkedIn }: TournamentView): Entrant[] {
  const missing = entrants.filter(({ id }) => !checkedIn.has(id));
  return missing.length < entrants.length ? missing : [];
}

/** Drops those who were `named` as missing and still are, and makes the draw among the others. */
export function startWithout(
  view: TournamentView,
  named: readonly string[],
  start: TournamentCommand = startTournament,
): TournamentDecision {
  if (view.started) return refuse('started');
  const absent = missingEntrants(view).filter(({ id }) => named.includes(id));
  const drop = (): TournamentDecision =>
    ok(absent.map(({ id }) => ({ type: 'removed', entrant: id, absent: true })));
  return inSequence(drop, start)(view);
}

/** Those who were dropped, and none of whose players has come in since. */
export function noShowsOf({ dropped, entrants, context }: TournamentView): Entrant[] {
  const playing = new Set(entrants.flatMap(({ players }) => players.map(context.personOf)));
  return dropped.filter(({ players }) => !players.some((id) => playing.has(context.personOf(id))));
}

/** As a late entry or, back in planning, as one who has checked in. */
export function admitNoShow(view: TournamentView, entrant: string): TournamentDecision {
  const noShow = noShowsOf(view).find(({ id }) => id === entrant);
  if (!noShow) return refuse('gone');
  const { players, name } = noShow;
  return inSequence(
    (before) => addEntrants(before, [{ players, name }]),
    (after) => (after.started ? ok([]) : checkIn(after, after.entrants.at(-1)?.id ?? '', true)),
  )(view);
}
