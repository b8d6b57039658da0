import type { JSX } from 'preact';
import { buttonClass } from '../../../components/Button.tsx';
import { PinBadge } from '../../../components/lawn/PinBadge.tsx';
import { Panel } from '../../../components/Panel.tsx';
import type { Breakdown } from '../../../games/game-figures.ts';
import { href } from '../../../platform/paths.ts';
import { Basis, NO_VALUE } from './Tile.tsx';

interface BreakdownProps {
  breakdown: Breakdown;
  player: string;
}

export function BreakdownPanel({ breakdown, player }: BreakdownProps): JSX.Element {
  const { title, help, lack, figures, advice, drill } = breakdown;
  const isNamed = figures.some(({ isWeakest }) => isWeakest);
  // In a club, that page moves on to the device's own space and notes the way back.
  const address = href(`/practice?${new URLSearchParams({ ...drill.query, player })}`);
  return (
    <Panel title={title}>
      <div class="flex flex-wrap items-center justify-between gap-2">
        <p class={isNamed ? 'font-semibold' : 'text-muted'}>{advice}</p>
        <a
          href={address}
          class={buttonClass({ tone: isNamed ? 'accent' : 'plain', class: 'max-sm:w-full' })}
        >
          {drill.label}
        </a>
      </div>
      <ul aria-label={title} class="grid grid-cols-3 gap-1.5 min-[24rem]:grid-cols-4">
        {figures.map((figure) => (
          <li
            key={figure.number}
            class={`rounded-xl bg-page px-1 py-2 text-center text-muted text-xs leading-tight ${figure.isWeakest ? 'ring-2 ring-accent' : ''}`}
          >
            <span class="sr-only">{figure.label}</span>{' '}
            <span class="mb-1 flex flex-wrap items-center justify-center gap-x-0.5">
              <PinBadge number={figure.number} />
              <b class="text-base text-ink tabular-nums sm:text-lg">{figure.value ?? NO_VALUE}</b>
            </span>{' '}
            {figure.value ? <Basis figure={figure} /> : figure.sample}
          </li>
        ))}
      </ul>
      <p class="text-muted text-sm">
        {help} {lack}
      </p>
    </Panel>
  );
}
