import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { correct, planCorrection } from '../../../core/commands.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { StrikeDialog } from './StrikeDialog.tsx';
import { describe, type MolkkyPlayProps } from './words.ts';

interface Wish {
  target: number;
  entry: MolkkyEntry | null;
}

export interface Corrector {
  /** Corrects at once, or first asks where later entries would be struck out. */
  request(target: number, entry: MolkkyEntry | null): void;
  confirmation: JSX.Element | null;
}

export function useCorrection(
  { view, sides, act }: MolkkyPlayProps,
  onDone: () => void,
): Corrector {
  const [wish, setWish] = useState<Wish | null>(null);

  // Worked out on every render, so that the list stays true if another tab plays on.
  const struckBy = ({ target, entry }: Wish): string[] => {
    const plan = planCorrection(view, target, entry);
    const ids = new Set(plan.ok ? plan.value.correction.struck : []);
    return view.steps.filter(({ id }) => ids.has(id)).map((step) => describe(step, sides));
  };
  const reopenedBy = ({ target, entry }: Wish): number | null => {
    const plan = planCorrection(view, target, entry);
    const then = plan.ok ? plan.value.preview.state : view.state;
    return then.phase === 'throwing' && then.set < view.state.set ? then.set + 1 : null;
  };
  const apply = ({ target, entry }: Wish): void => {
    act((current) => correct(current, target, entry));
    setWish(null);
    onDone();
  };

  return {
    request(target, entry) {
      if (struckBy({ target, entry }).length > 0) setWish({ target, entry });
      else apply({ target, entry });
    },
    confirmation: wish && (
      <StrikeDialog
        struck={struckBy(wish)}
        reopened={reopenedBy(wish)}
        onConfirm={() => apply(wish)}
        onClose={() => setWish(null)}
      />
    ),
  };
}
