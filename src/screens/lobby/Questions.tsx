import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/language.ts';
import { useStore } from '../../store/use-store.ts';
import { questionsStore, settle } from './settle.ts';

/** Asks whom a typed name means, where several could be meant or it is a former name. */
export function Questions(): JSX.Element | null {
  const wanted = useStore(questionsStore, (state) => state);
  const loaded = useLoaded(
    () => (wanted ? onceTranslated(() => import('../club/RosterQuestions.tsx')) : undefined),
    [wanted],
  );
  if (!wanted || !loaded) return null;
  return (
    <loaded.RosterQuestions
      onPick={(id, picked) => void settle((seating) => seating.identifySeat(id, picked))}
    />
  );
}
