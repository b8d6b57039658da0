import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { correct, planCorrection } from '../../core/commands.ts';
import type { Entry } from '../../core/match.ts';
import type { GameUi, PlayProps } from '../game-ui.ts';
import { StrikeDialog } from './StrikeDialog.tsx';

interface Wish<GameEntry> {
  target: number;
  entry: GameEntry | null;
}

export interface CorrectionWords<State, GameEntry extends Entry> {
  describe: GameUi<State, GameEntry>['describe'];
  /** What else to say of a correction that turns one position into the other. */
  warning?(before: State, after: State): string | null;
}

export interface Corrector<GameEntry> {
  /** Corrects at once, or first asks where later entries would be struck out. */
  request(target: number, entry: GameEntry | null): void;
  confirmation: JSX.Element | null;
}

export function useCorrection<State, GameEntry extends Entry>(
  { view, sides, act }: PlayProps<State, GameEntry>,
  words: CorrectionWords<State, GameEntry>,
  onDone: () => void,
): Corrector<GameEntry> {
  const [wish, setWish] = useState<Wish<GameEntry> | null>(null);

  // Worked out on every render, so that the list stays true if another tab plays on.
  const effectsOf = ({
    target,
    entry,
  }: Wish<GameEntry>): { struck: string[]; warning?: string | null } => {
    const plan = planCorrection(view, target, entry);
    if (!plan.ok) return { struck: [] };
    const ids = new Set(plan.value.correction.struck);
    return {
      struck: view.steps.filter(({ id }) => ids.has(id)).map((step) => words.describe(step, sides)),
      warning: words.warning?.(view.state, plan.value.preview.state),
    };
  };
  const apply = ({ target, entry }: Wish<GameEntry>): void => {
    act((current) => correct(current, target, entry));
    setWish(null);
    onDone();
  };

  return {
    request(target, entry) {
      if (effectsOf({ target, entry }).struck.length > 0) setWish({ target, entry });
      else apply({ target, entry });
    },
    confirmation: wish && (
      <StrikeDialog
        {...effectsOf(wish)}
        onConfirm={() => apply(wish)}
        onClose={() => setWish(null)}
      />
    ),
  };
}
