import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { replayText as t } from '../../i18n/results.ts';
import { MoveButton, MoveRow } from '../match/MoveRow.tsx';
import type { MatchDisplay } from '../match/match-display.ts';

interface ReplayListProps {
  shown: MatchDisplay;
  position: number;
  onSelect: (position: number) => void;
}

export function ReplayList({ shown, position, onSelect }: ReplayListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which would also scroll the page away from the controls.
  useLayoutEffect(() => {
    const row = list.current?.children[position];
    if (!list.current || !(row instanceof HTMLElement)) return;
    const offset = row.offsetTop - list.current.scrollTop;
    if (offset < 0 || offset + row.offsetHeight > list.current.clientHeight) {
      list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
    }
  }, [position]);

  return (
    <ol
      ref={list}
      data-playback
      aria-label={shown.ui.movesHeading}
      class="relative max-h-96 overflow-y-auto rounded-2xl bg-surface p-1.5 lg:max-h-[calc(100dvh-7rem)]"
    >
      <MoveButton selected={position === 0} onSelect={() => onSelect(0)}>
        <b class="pl-7">{t.start}</b>
      </MoveButton>
      {shown.view.steps.map((step, index) => (
        <MoveButton
          key={step.id}
          selected={position === index + 1}
          onSelect={() => onSelect(index + 1)}
        >
          <MoveRow shown={shown} step={step} />
        </MoveButton>
      ))}
    </ol>
  );
}
