import type { JSX } from 'preact';
import { StoredMatch } from '../match/StoredMatch.tsx';
import { Game } from './Game.tsx';

export default function GameScreen({ id }: { id: string }): JSX.Element {
  return <StoredMatch id={id} screen={Game} />;
}
