import type { JSX } from 'preact';
import { needingMoves } from '../match/needing-moves.tsx';
import { StoredMatch } from '../match/StoredMatch.tsx';
import { Game } from './Game.tsx';

const PlayedGame = needingMoves(Game);

export default function GameScreen({ id }: { id: string }): JSX.Element {
  return <StoredMatch id={id} screen={PlayedGame} />;
}
