import { ok, refuse } from '../../core/result.ts';
import type { TournamentDecision } from '../decision.ts';
import { addEntrants } from '../entries.ts';
import type { Entrant, TournamentChange } from '../tournament.ts';
import type { TournamentView } from '../view.ts';

/** Player ids. Whoever is in neither list stays as they are, also if another phone has just ticked them. */
export interface Attendance {
  come: readonly string[];
  gone: readonly string[];
}

/** It holds from the next draw on, and changes no game that has been drawn. */
export function changeAttendance(view: TournamentView, attendance: Attendance): TournamentDecision {
  if (view.status !== 'running') return refuse(view.started ? 'finished' : 'notStarted');
  const { personOf } = view.context;
  const personIn = ({ players: [player = ''] }: Entrant): string => personOf(player);
  const come = new Set(attendance.come.map(personOf));
  const gone = new Set(attendance.gone.map(personOf));
  const here = new Set<string>();
  const changes: TournamentChange[] = [];
  for (const entrant of view.entrants.filter(({ withdrawal }) => !withdrawal)) {
    const person = personIn(entrant);
    // Two who have been merged since they were drawn go on as one.
    if (gone.has(person) || here.has(person))
      changes.push({ type: 'withdrew', entrant: entrant.id, placed: false });
    here.add(person);
  }
  const newcomers: string[] = [];
  for (const person of [...come].filter((one) => !here.has(one))) {
    const known = view.entrants.find((entrant) => personIn(entrant) === person);
    if (known) changes.push({ type: 'returned', entrant: known.id });
    else newcomers.push(person);
  }
  const entered = addEntrants(
    view,
    newcomers.map((player) => ({ players: [player], name: null })),
  );
  return entered.ok ? ok([...changes, ...entered.value]) : entered;
}
