import type { People } from '../../domain/club/club.ts';
import type { ResultShape } from '../../domain/club/result-shape.ts';
import type { ResultsLayout } from '../../domain/formats/sheets/game-sheet.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type { ShownTournament } from '../../domain/tournaments/shown.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import type { GameClub } from '../../games/game-club.ts';
import type { GameSetup } from '../../games/game-setup.ts';
import { GAMES } from '../../games/registry.ts';
import { loadRules } from '../../store/rules.ts';

/** What the tournament screens need of a game, of which they know none by name. */
export interface GameParts {
  setup: GameSetup;
  shape: ResultShape;
  /** The layout of its clubs' results files, if it has one. */
  results?: ResultsLayout;
}

/** One tournament, and the club that knows its players' names. */
export interface TournamentScope {
  club: ClubWithTournaments;
  view: TournamentView;
}

export interface ScopeProps {
  scope: TournamentScope;
}

/** Enough to show a tournament, whether it is on this device or came from a public page. */
export interface ShownScope {
  club: People;
  view: ShownTournament;
}

export interface ShownProps {
  scope: ShownScope;
}

export interface FixtureProps extends ScopeProps {
  fixture: Fixture;
}

export interface SectionProps extends ScopeProps {
  game: GameParts;
  /** Opens a match's dialog. */
  onOpen: (fixture: Fixture) => void;
}

export async function loadGames(): Promise<ReadonlyMap<string, GameParts>> {
  const loading = Object.entries(GAMES).map(async ([id, game]): Promise<[string, GameParts]> => {
    const [{ setup }, { club }] = await Promise.all([game.setup(), game.club(), loadRules([id])]);
    const { shape, sheet } = club as GameClub;
    return [id, { setup: setup as GameSetup, shape, results: sheet?.results }];
  });
  return new Map(await Promise.all(loading));
}

export function tournamentRoute(...path: string[]): string {
  return ['/tournaments', ...path].join('/');
}

export interface FixtureDialogProps extends FixtureProps {
  onClose: () => void;
}
