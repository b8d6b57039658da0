import { dequal } from 'dequal';
import { newRecord, type Seconds } from '../core/record.ts';
import { ok, refuse } from '../core/result.ts';
import { viewAfterChanges } from './consequences.ts';
import type { TournamentDecision } from './decision.ts';
import { drawNightRound } from './night/draws.ts';
import { hasBegun, openRound, seatedRounds, swissRound } from './pairing.ts';
import { publishedRounds } from './published.ts';
import {
  fieldProblem,
  isIndividual,
  isPaired,
  isSeatedAhead,
  roundCount,
  type TournamentSettings,
} from './settings.ts';
import { activeEntrants } from './state.ts';
import type { Tournament, TournamentChange } from './tournament.ts';
import type { TournamentView } from './view.ts';

export type TournamentCommand = (view: TournamentView) => TournamentDecision;

export function newTournament(
  id: string,
  game: string,
  settings: TournamentSettings,
  at: Seconds,
): Tournament {
  return newRecord(id, { type: 'created', game, settings }, at);
}

/** Runs commands one after the other, as one: if any is refused, all are. */
export function inSequence(...commands: readonly TournamentCommand[]): TournamentCommand {
  return (view) => {
    const changes: TournamentChange[] = [];
    for (const command of commands) {
      const decision = command(changes.length > 0 ? viewAfterChanges(view, changes) : view);
      if (!decision.ok) return decision;
      changes.push(...decision.value);
    }
    return ok(changes);
  };
}

/** Fixes the seeds, and publishes what can be paired before any result. */
export function startTournament(view: TournamentView): TournamentDecision {
  const { settings, entrants } = view;
  if (view.started) return refuse('started');
  const problem = fieldProblem(settings, entrants.length);
  if (problem) return refuse(problem);
  const { format, groups } = settings;
  const field = entrants.map(({ id }) => id);
  // A club night's rounds go by ratings too, so its first is drawn like any other.
  const after =
    isPaired(format) &&
    format !== 'clubNight' &&
    viewAfterChanges(view, [{ type: 'started', field }]);
  const paired = !after ? [] : format === 'swiss' ? [swissRound(after, 1)] : seatedRounds(after, 1);
  const pairings = paired.map(({ round, tables, resting }) => ({ round, tables, resting }));
  return ok([{ type: 'started', field, draw: { format, groups, pairings } }]);
}

/** Back to planning, so that the draw can be made again. */
export function revertToPlanning(view: TournamentView): TournamentDecision {
  if (!view.started) return refuse('notStarted');
  const played = view.fixtures.some(({ match }) => match !== null);
  return played ? refuse('hasMatches') : ok([{ type: 'unstarted' }]);
}

export function pairNextRound(view: TournamentView): TournamentDecision {
  if (view.nextRound !== null) {
    const isNight = view.settings.format === 'clubNight';
    return isNight ? drawNightRound(view, null) : ok([swissRound(view, view.nextRound)]);
  }
  return refuse(view.status === 'finished' ? 'finished' : 'roundOpen');
}

/** The published round that can still be paired afresh, because none of it has begun. */
export function roundToPairAgain(view: TournamentView): number | null {
  const { format } = view.settings;
  if (format === 'clubNight') return null;
  if (!isPaired(format) || view.status !== 'running' || activeEntrants(view).length < 2)
    return null;
  const round = format === 'swiss' ? publishedRounds(view).at(-1)?.round : openRound(view);
  return round && !hasBegun(view, round) ? round : null;
}

export function pairAgain(view: TournamentView): TournamentDecision {
  const round = roundToPairAgain(view);
  if (round === null) return refuse('roundBegun');
  return ok(
    view.settings.format === 'swiss' ? [swissRound(view, round)] : seatedRounds(view, round),
  );
}

/** Logs only what differs, so that changes made on two phones both survive a merge. */
export function amendSettings(
  view: TournamentView,
  wanted: Partial<TournamentSettings>,
): TournamentDecision {
  const settings: Partial<TournamentSettings> = Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => !dequal(value, view.settings[key as keyof TournamentSettings]),
    ),
  );
  if (Object.keys(settings).length === 0) return ok([]);
  const next = { ...view.settings, ...settings };
  const amended: TournamentChange = { type: 'amended', settings };
  if (isIndividual(next.format) && view.entrants.some(({ players }) => players.length > 1)) {
    return refuse('singlesOnly');
  }
  if (!view.started) return ok([amended]);

  if ('format' in settings || 'groups' in settings) return refuse('started');
  const problem = 'advance' in settings && fieldProblem(next, view.field);
  if (problem) return refuse(problem);
  const [before, after] = [roundCount(view.settings, view.field), roundCount(next, view.field)];
  const from = 'heatSize' in settings ? 1 : before + 1;
  if (!isSeatedAhead(next.format) || from > after) return ok([amended]);
  return ok([amended, ...seatedRounds(viewAfterChanges(view, [amended]), from)]);
}

type StatusMark = 'ended' | 'resumed' | 'archived' | 'reinstated' | 'deleted' | 'restored';

export function mark(type: StatusMark): TournamentCommand {
  return ({ started }) => (type === 'ended' && !started ? refuse('notStarted') : ok([{ type }]));
}
