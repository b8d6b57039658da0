import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { gameText as t } from '../../i18n/game.ts';
import { MoveButton, MoveRow } from '../match/MoveRow.tsx';
import type { Shown } from '../match/shown.ts';

/** Drawing every row on every tap would make a long game slower than a short one. */
const AT_FIRST = 12;

interface RecentMovesProps {
  shown: Shown;
  selected: number | null;
  onSelect: (id: number) => void;
}

export function RecentMoves({ shown, selected, onSelect }: RecentMovesProps): JSX.Element {
  const [all, setAll] = useState(false);
  const { steps } = shown.view;
  const newestFirst = (all ? steps : steps.slice(-AT_FIRST)).toReversed();
  return (
    <ol aria-label={shown.ui.movesHeading}>
      {steps.length === 0 && <li class="p-3 text-center text-muted text-sm">{t.noMoves}</li>}
      {newestFirst.map((step, index) => (
        <MoveButton
          key={step.id}
          selected={step.id === selected}
          onSelect={() => onSelect(step.id)}
        >
          <MoveRow shown={shown} step={step} number={steps.length - index} />
        </MoveButton>
      ))}
      {newestFirst.length < steps.length && (
        <li class="grid py-2">
          <Button tone="quiet" onClick={() => setAll(true)}>
            {t.showAll(steps.length)}
          </Button>
        </li>
      )}
    </ol>
  );
}
