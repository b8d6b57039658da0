import type { JSX } from 'preact';
import { AbsentMatch, DeletedMatch } from '../match/AbsentMatch.tsx';
import { useStored } from '../match/shown.ts';
import { Game } from './Game.tsx';

export default function GameScreen({ id }: { id: string }): JSX.Element | null {
  const { shown, absences } = useStored([id]);
  const [match] = shown ?? [];
  if (absences[0]) return <AbsentMatch why={absences[0]} />;
  if (!match) return null;
  return match.view.deleted ? <DeletedMatch id={id} /> : <Game key={id} shown={match} />;
}
