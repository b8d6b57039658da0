import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { clubDatabase } from '../../platform/space.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { redirectTypedResults } from '../match/redirect-typed-results.tsx';
import { StoredMatch } from '../match/StoredMatch.tsx';
import { isPlayedOnline } from '../online/is-online.ts';
import { LazyOnline } from '../online/lazy.ts';
import { loadSpace } from '../space/load.ts';
import { Game } from './Game.tsx';

/** If the club's code cannot be loaded, the game is scored all the same. */
function ClubGame({ shown }: { shown: MatchDisplay }): JSX.Element | null {
  const space = useLoaded(() => onceTranslated(loadSpace).catch(() => null), []);
  if (space === undefined) return null;
  const game = <Game shown={shown} />;
  return space ? <space.OneScorer shown={shown}>{game}</space.OneScorer> : game;
}

const PlayedGame = redirectTypedResults(clubDatabase ? ClubGame : Game);

export default function GameScreen({ id }: { id: string }): JSX.Element {
  if (isPlayedOnline(id)) return <LazyOnline id={id} />;
  return <StoredMatch id={id} screen={PlayedGame} />;
}
