import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { currentRoster } from '../../store/play/roster.ts';
import { useApp, useStore } from '../../store/use-store.ts';
import { questionsStore, resolveNames, resolveNamesSoon } from './resolve-names.ts';

/** Asks whom a typed name means, where several could be meant or it is a former name. */
export function Questions(): JSX.Element | null {
  const wanted = useStore(questionsStore, (state) => state);
  // A name that was typed before a reload may be in doubt too.
  const ready = useApp((state) => state.ready);
  useEffect(() => {
    if (ready && currentRoster().some(({ typed }) => typed)) resolveNamesSoon();
  }, [ready]);
  const loaded = useLoaded(
    () => (wanted ? onceTranslated(() => import('../club/RosterQuestions.tsx')) : undefined),
    [wanted],
  );
  if (!wanted || !loaded) return null;
  return (
    <loaded.RosterQuestions
      onPick={(id, picked) => void resolveNames((seating) => seating.identifySeat(id, picked))}
    />
  );
}
