import { range } from 'es-toolkit';
import { newTournament } from '../commands.ts';
import { BOUNDS, fieldProblem, type TournamentSettings } from '../settings.ts';
import { withChanges } from '../tournament.ts';
import { foldTournament, type TournamentContext, type TournamentView } from '../view.ts';

/** A planned event with so many nameless entrants, to time one that has not been made. */
export function trialEvent(
  game: string,
  settings: TournamentSettings,
  field: number,
  formatOf: TournamentContext['formatOf'],
): TournamentView | null {
  if (field > BOUNDS.entrants.max || fieldProblem(settings, field)) return null;
  const entries = range(field).map((seed) => ({ id: `${seed}`, players: [`${seed}`], name: null }));
  const log = withChanges(
    newTournament('trial', game, settings, 0),
    [{ type: 'entered', entries }],
    0,
  );
  return foldTournament(log, {
    matches: [],
    marked: [],
    removed: [],
    personOf: (id) => id,
    formatOf,
  });
}
