import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { Step } from '../../domain/core/game.ts';
import type { Tag } from '../../games/game-ui.ts';
import { matchText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from './match-display.ts';

export function tagsOf({ ui }: MatchDisplay, step: Step): Tag[] {
  if (step.struck) return [{ label: t.struck, tone: 'muted' }];
  return step.corrected ? [...ui.tags(step), { label: t.corrected, tone: 'muted' }] : ui.tags(step);
}

export function Tags({ tags }: { tags: readonly Tag[] }): JSX.Element {
  return (
    <>
      {tags.map(({ label, tone }) => (
        <Pill key={label} tone={tone}>
          {label}
        </Pill>
      ))}
    </>
  );
}

interface MoveRowProps {
  shown: MatchDisplay;
  step: Step;
}

function Move({ shown, step }: MoveRowProps): JSX.Element {
  const { view, ui, sides } = shown;
  const side = sides[view.rules.sideOf(step.entry) ?? -1];
  const { who, played, total } = ui.figures(step, sides);
  return (
    <>
      <span aria-hidden="true" class="min-w-5 shrink-0 text-muted text-xs tabular-nums">
        {step.number}
      </span>
      {side && <Avatar person={side} class="size-6 text-[0.625rem]" />}
      <span class="flex min-w-0 grow flex-wrap items-center gap-x-1.5 gap-y-0.5 py-1">
        <bdi
          class={`truncate font-semibold lg:wrap-anywhere lg:whitespace-normal ${step.struck ? 'line-through' : ''}`}
        >
          {who}
        </bdi>{' '}
        <Tags tags={tagsOf(shown, step)} />
      </span>{' '}
      <span class={`shrink-0 text-muted tabular-nums ${step.struck ? 'line-through' : ''}`}>
        {played}
        {!step.struck && total !== null && (
          <>
            {' → '}
            <b class="inline-block min-w-5 text-right text-ink">{total}</b>
          </>
        )}
      </span>
    </>
  );
}

/** The inside of one row of a move list. A new move draws none of the earlier ones again. */
export function MoveRow({ shown, step }: MoveRowProps): JSX.Element {
  return useMemo(() => <Move shown={shown} step={step} />, [shown.ui, shown.sides, step]);
}

interface MoveButtonProps {
  selected: boolean;
  onSelect: () => void;
  children: ComponentChildren;
}

export function MoveButton({ selected, onSelect, children }: MoveButtonProps): JSX.Element {
  return (
    <li>
      <button
        type="button"
        aria-current={selected ? 'step' : undefined}
        onClick={onSelect}
        class="flex min-h-11 w-full items-center gap-2 rounded-xl px-2 text-left ring-accent ring-inset hover:bg-raised focus-visible:-outline-offset-3 active:bg-raised aria-[current]:bg-raised aria-[current]:ring-2"
      >
        {children}
      </button>
    </li>
  );
}
