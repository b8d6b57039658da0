import type { JSX } from 'preact';
import { useLatest } from '../../games/common/use-latest.tsx';
import { gameText as t } from '../../i18n/play.ts';
import { MoveButton, MoveRow } from '../match/MoveRow.tsx';
import type { MatchDisplay } from '../match/match-display.ts';

const AT_FIRST = 12;

interface RecentMovesProps {
  shown: MatchDisplay;
  selected: number | null;
  onSelect: (id: number) => void;
}

export function RecentMoves({ shown, selected, onSelect }: RecentMovesProps): JSX.Element {
  const { steps } = shown.view;
  const { latest, showAll } = useLatest(steps, AT_FIRST);
  return (
    <ol aria-label={shown.ui.movesHeading}>
      {steps.length === 0 && <li class="p-3 text-center text-muted text-sm">{t.noMoves}</li>}
      {latest.toReversed().map((step) => (
        <MoveButton
          key={step.id}
          selected={step.id === selected}
          onSelect={() => onSelect(step.id)}
        >
          <MoveRow shown={shown} step={step} />
        </MoveButton>
      ))}
      {showAll && <li class="py-2">{showAll}</li>}
    </ol>
  );
}
