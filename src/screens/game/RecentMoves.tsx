import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { gameText as t } from '../../i18n/game.ts';
import { MoveRow } from '../match/MoveRow.tsx';
import type { Shown } from '../match/shown.ts';

/** Drawing every row on every tap would make a long game slower than a short one. */
const AT_FIRST = 14;

export function RecentMoves({ shown }: { shown: Shown }): JSX.Element {
  const [all, setAll] = useState(false);
  const { steps } = shown.view;
  const newestFirst = (all ? steps : steps.slice(-AT_FIRST)).toReversed();
  return (
    <div class="game-moves">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol aria-label={shown.ui.movesHeading} tabIndex={0}>
        {newestFirst.map((step, index) => (
          <li key={step.id} class="flex min-h-11 items-center gap-2 border-raised border-b px-2">
            <MoveRow shown={shown} step={step} number={steps.length - index} />
          </li>
        ))}
        {newestFirst.length < steps.length && (
          <li class="grid py-2">
            <Button tone="quiet" onClick={() => setAll(true)}>
              {t.showAll(steps.length)}
            </Button>
          </li>
        )}
      </ol>
    </div>
  );
}
