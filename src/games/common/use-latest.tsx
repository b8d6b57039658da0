import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import type { Step } from '../../domain/core/game.ts';
import { moveCount } from '../../domain/core/steps.ts';
import { gameText as t } from '../../i18n/play.ts';

/**
 * The last `count` steps, and a button that shows them all until play goes on. Drawing every one
 * on every tap would make a long game slower than a short one.
 */
export function useLatest<Item extends Step>(
  steps: readonly Item[],
  count: number,
): { latest: readonly Item[]; showAll: JSX.Element | null } {
  const [wholeAt, setWholeAt] = useState<number | null>(null);
  if (steps.length <= count || wholeAt === steps.length) return { latest: steps, showAll: null };
  const expand = (): void => {
    setWholeAt(steps.length);
    shieldLastTap();
  };
  return {
    latest: steps.slice(-count),
    showAll: (
      <Button tone="quiet" class="w-full" onClick={expand}>
        {t.showAll(moveCount(steps))}
      </Button>
    ),
  };
}
