import type { Seeding } from '../../domain/club/tournament-defaults.ts';
import { withColours } from '../../domain/core/colours.ts';
import { seatPlayers } from '../../domain/core/find-player.ts';
import type { Player } from '../../domain/core/player.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import { parseTournament } from '../../domain/records/schemas/tournament.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import {
  inSequence,
  newTournament,
  startTournament,
  type TournamentCommand,
} from '../../domain/tournaments/commands.ts';
import type { TournamentRefusal } from '../../domain/tournaments/decision.ts';
import type { SeatedLineup } from '../../domain/tournaments/entrant-draft.ts';
import { addEntrants } from '../../domain/tournaments/entries.ts';
import { contextIn } from '../../domain/tournaments/in-club.ts';
import { drawNightRound, type Ratings } from '../../domain/tournaments/night/draws.ts';
import { ratingOf, seedByDraw, seedByRating } from '../../domain/tournaments/seeding.ts';
import type { TournamentSettings } from '../../domain/tournaments/settings.ts';
import { type Lineup, withChanges } from '../../domain/tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../domain/tournaments/view.ts';
import { requestPersistenceOnce } from '../../platform/persistence.ts';
import type { Change } from '../../storage/device/changes.ts';
import { newId, now } from '../clock-and-ids.ts';
import { currentClub, ladderOf, loadedClub } from '../club/club.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commit } from '../saving/commit.ts';
import { appStore } from '../state.ts';

/** `unreadable`: the record could not be read back, and so is not saved. */
export type TournamentProblem = TournamentRefusal | 'unreadable';

/** As it stands now. The club has to have been read: see `loadedClub`. */
export function currentTournament(id: string): TournamentView | undefined {
  return currentClub()?.tournaments.get(id);
}

/** Gives every seat a player. The new ones are to be saved with the change. */
export function seatLineups(
  typed: readonly SeatedLineup[],
): Result<{ lineups: Lineup[]; players: Player[] }, 'gone'> {
  const seats = typed.flatMap((lineup) => lineup.seats);
  const { players: known } = appStore.getState();
  const seated = seatPlayers(known, seats, newId, now());
  // The form has asked about namesakes, so one has come since.
  if (!seated.ok) return refuse('gone');
  const { ids, created } = seated.value;
  const lineups = typed.map(({ name, seats }) => ({ name, players: ids.splice(0, seats.length) }));
  return ok({ lineups, players: withColours(known, created) });
}

/** A command's answer as changes. `players` are the new ones that it refers to. */
export function tournamentChanges(
  view: TournamentView,
  command: TournamentCommand,
  players: readonly Player[] = [],
): Result<Change[], TournamentProblem> {
  const decision = command(view);
  if (!decision.ok) return decision;
  const log = withChanges(view.log, decision.value, now());
  if (!parseTournament(withFormatVersion(log), rulesFor).ok) return refuse('unreadable');
  return ok(mergeAll({ player: [...players], tournament: [log] }));
}

/** By hand, the entrants stay in the order in which they are. */
export function seedingFor(by: Seeding): TournamentCommand {
  return (view) => {
    const club = currentClub();
    if (by === 'draw') return seedByDraw(Math.random)(view);
    if (by === 'hand' || !club) return ok([]);
    return seedByRating(ladderOf(club, view.game), club.settings.start)(view);
  };
}

/** Null while ratings are withheld. */
export function ratingsFor(game: string): Ratings {
  const club = currentClub();
  const ladder = club && ladderOf(club, game);
  if (!ladder || ladder.withheld) return null;
  return (entrant) => ratingOf(entrant, ladder, club.settings.start);
}

/** Starts it. A club night gets its first round too, if enough have come for one. */
export const beginTournament: TournamentCommand = inSequence(startTournament, (view) => {
  if (view.settings.format !== 'clubNight') return ok([]);
  const drawn = drawNightRound(view, ratingsFor(view.game));
  return drawn.ok ? drawn : ok([]);
});

export interface NewTournament {
  game: string;
  settings: TournamentSettings;
  entrants: readonly SeatedLineup[];
  seeding: Seeding;
  /** Otherwise it is only planned, and its draw can still change. */
  started: boolean;
}

/** Gives its id. The tournament and its new players are saved together, or not at all. */
export async function createTournament(
  wanted: NewTournament,
): Promise<Result<string, TournamentProblem>> {
  const [club] = await Promise.all([loadedClub(), loadRules([wanted.game])]);
  const log = newTournament(newId(), wanted.game, wanted.settings, now());
  if (!parseTournament(withFormatVersion(log), rulesFor).ok) return refuse('unreadable');
  const seated = seatLineups(wanted.entrants);
  if (!seated.ok) return seated;
  const { lineups, players } = seated.value;
  const setUp = inSequence(
    (view) => addEntrants(view, lineups),
    seedingFor(wanted.seeding),
    ...(wanted.started ? [beginTournament] : []),
  );
  requestPersistenceOnce();
  const changes = tournamentChanges(
    foldTournament(log, contextIn(club, log, rulesFor)),
    setUp,
    players,
  );
  if (!changes.ok) return changes;
  await commit(changes.value);
  return ok(log.id);
}
