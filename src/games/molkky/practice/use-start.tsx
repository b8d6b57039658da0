import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { showToast } from '../../../components/Toast.tsx';
import { practiceText as t } from '../../../i18n/practice.ts';
import { ghostOf } from '../rules/practice/bests.ts';
import type { Drill, DrillType } from '../rules/practice/drills.ts';
import type { Run } from '../rules/practice/run.ts';
import { drawFinish, ghostOrFirstRun, newAttemptAddress } from './addresses.ts';
import { PinChoice } from './PinChoice.tsx';

interface Starter {
  start(type: DrillType): void;
  /** Only the drill at one pin asks anything first. */
  question: JSX.Element | null;
}

export function useStart(runs: readonly Run[]): Starter {
  const { route } = useLocation();
  const [asking, setAsking] = useState(false);
  const open = (drill: Drill): void => route(newAttemptAddress(drill));
  const start = (type: DrillType): void => {
    if (type === 'ghost' && !ghostOf(runs)) showToast(t.noGhost);
    if (type === 'pin') setAsking(true);
    else if (type === 'ghost') open(ghostOrFirstRun(runs));
    else open(type === 'finishing' ? drawFinish() : { type });
  };
  return {
    start,
    question: asking ? (
      <PinChoice runs={runs} onStart={open} onClose={() => setAsking(false)} />
    ) : null,
  };
}
