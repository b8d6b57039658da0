import { ok, refuse } from '../../../domain/core/result.ts';
import {
  amendSettings,
  inSequence,
  type TournamentCommand,
} from '../../../domain/tournaments/commands.ts';
import type { TournamentDecision } from '../../../domain/tournaments/decision.ts';
import { changeAttendance } from '../../../domain/tournaments/night/attendance.ts';
import type { Ratings } from '../../../domain/tournaments/night/draws.ts';
import { nightRounds } from '../../../domain/tournaments/night/rounds.ts';
import { sideSizeOf } from '../../../domain/tournaments/night/settings.ts';
import { activeEntrants } from '../../../domain/tournaments/state.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { ratingsFor } from '../../../store/tournaments/tournaments.ts';
import { activeMembers } from '../../club/night/WhoIsHere.tsx';
import type { GameParts, TournamentScope } from '../scope.ts';

const playersIn = (view: TournamentView): string[] =>
  activeEntrants(view).flatMap(({ players }) => players);

/** The members' ids. */
export function playersHere({ club, view }: TournamentScope): string[] {
  return activeMembers(club, playersIn(view)).map(({ id }) => id);
}

/**
 * A draw, without those who have been deleted or archived, and with sides that the game allows. It
 * is refused if another tab or phone has drawn a round since the night was shown.
 */
export function drawing(
  { club, view: shown }: TournamentScope,
  { shape }: GameParts,
  draw: (view: TournamentView, ratings: Ratings) => TournamentDecision,
): TournamentCommand {
  const isRemoved = (id: string): boolean =>
    (club.memberOf.get(id)?.status ?? 'active') !== 'active';
  const sideSize = sideSizeOf(shown.settings, shape.players);
  return inSequence(
    (view) => (nightRounds(view).length === nightRounds(shown).length ? ok([]) : refuse('gone')),
    (view) => changeAttendance(view, { come: [], gone: playersIn(view).filter(isRemoved) }),
    (view) => amendSettings(view, sideSize === sideSizeOf(shown.settings) ? {} : { sideSize }),
    (view) => draw(view, ratingsFor(view.game)),
  );
}
