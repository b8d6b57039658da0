import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type CorrectionOptions,
  correct,
  correctKeepingResult,
  planCorrection,
} from '../../domain/core/corrections.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import type { Entry, Outcome } from '../../domain/core/match.ts';
import { soleWinner } from '../../domain/core/places.ts';
import type { GameUi, PlayProps, Side } from '../game-ui.ts';
import { CorrectionDialog, type Effects, type ResultEffect } from './CorrectionDialog.tsx';
import { winsText } from './wins-text.ts';

interface CorrectionRequest<GameEntry> {
  target: number;
  entry: GameEntry | null;
  options?: CorrectionOptions;
}

export interface CorrectionWords<State, GameEntry extends Entry> {
  describe: GameUi<State, GameEntry>['describe'];
  /** What else to say of a correction that turns one position into the other. */
  warning?(before: State, after: State): string | null;
}

export interface Corrector<GameEntry> {
  /** Corrects at once, or first asks where that strikes out entries or touches the result. */
  request(target: number, entry: GameEntry | null, options?: CorrectionOptions): void;
  confirmation: JSX.Element | null;
}

function resultEffect(
  view: MatchView,
  preview: MatchView,
  sides: readonly Side[],
): ResultEffect | null {
  if (view.status !== 'finished') return null;
  const inWords = ({ places }: Outcome): string => winsText(sides[soleWinner(places) ?? -1]);
  const was = inWords(view.outcome);
  if (preview.status === 'playing') return { type: 'reopens', was };
  const { rules, state, forcedEnd } = preview;
  if (rules.turn(state) !== null) return null;
  const byPlay = inWords(rules.outcome(state));
  return byPlay === was ? null : { type: forcedEnd ? 'stands' : 'changes', was, byPlay };
}

export function useCorrection<State, GameEntry extends Entry>(
  { view, sides, act }: PlayProps<State, GameEntry>,
  words: CorrectionWords<State, GameEntry>,
  onDone: () => void,
  guardsResult = true,
): Corrector<GameEntry> {
  const [wish, setWish] = useState<CorrectionRequest<GameEntry> | null>(null);

  // Worked out on every render, so that the list stays true if another tab plays on.
  const effectsOf = ({ target, entry, options }: CorrectionRequest<GameEntry>): Effects => {
    const plan = planCorrection(view, target, entry, options);
    if (!plan.ok) return { struck: [], result: null };
    const ids = new Set(plan.value.correction.struck);
    return {
      struck: view.steps.filter(({ id }) => ids.has(id)).map((step) => words.describe(step, sides)),
      warning: words.warning?.(view.state, plan.value.preview.state),
      result: resultEffect(view, plan.value.preview, sides),
    };
  };
  const apply = ({ target, entry, options }: CorrectionRequest<GameEntry>, how = correct): void => {
    act((current) => how(current, target, entry, options), onDone);
    setWish(null);
  };

  return {
    request(target, entry, options) {
      const asked = { target, entry, options };
      const { struck, result } = effectsOf(asked);
      if (struck.length > 0 || (result && guardsResult)) setWish(asked);
      else apply(asked);
    },
    confirmation: wish && (
      <CorrectionDialog
        {...effectsOf(wish)}
        onConfirm={() => apply(wish)}
        onKeepResult={() => apply(wish, correctKeepingResult)}
        onClose={() => setWish(null)}
      />
    ),
  };
}
