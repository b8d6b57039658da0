import type { JSX } from 'preact';
import { redirectTypedResults } from '../match/redirect-typed-results.tsx';
import { StoredMatch } from '../match/StoredMatch.tsx';
import { Game } from './Game.tsx';

const PlayedGame = redirectTypedResults(Game);

export default function GameScreen({ id }: { id: string }): JSX.Element {
  return <StoredMatch id={id} screen={PlayedGame} />;
}
