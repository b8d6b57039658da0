import type { ComponentType, JSX } from 'preact';
import { AbsentMatch, DeletedMatch } from './AbsentMatch.tsx';
import { type MatchDisplay, useStored } from './match-display.ts';
import { useExclusions } from './use-exclusions.ts';

interface StoredMatchProps {
  id: string;
  screen: ComponentType<{ shown: MatchDisplay }>;
}

/** Opens one match for a screen, or explains why it cannot be opened. */
export function StoredMatch({ id, screen: Screen }: StoredMatchProps): JSX.Element | null {
  const { shown, absences } = useStored([id]);
  const [match] = useExclusions(shown) ?? shown ?? [];
  if (absences[0]) return <AbsentMatch why={absences[0]} />;
  if (!match) return null;
  return match.view.deleted ? (
    <DeletedMatch view={match.view} />
  ) : (
    <Screen key={id} shown={match} />
  );
}
