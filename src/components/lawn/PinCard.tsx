import type { ComponentChildren, JSX } from 'preact';
import { LawnCard } from './LawnCard.tsx';
import { PinBadge } from './PinBadge.tsx';

interface PinCardProps {
  /** Of its court or table, from 1. Without one there is no pin. */
  number: number;
  heading: ComponentChildren;
  children: ComponentChildren;
}

/** A game that is waiting to be played, under a strip of lawn with its number on a pin. */
export function PinCard({ number, heading, children }: PinCardProps): JSX.Element {
  return (
    <div class="flex h-full flex-col overflow-hidden rounded-2xl bg-surface">
      <LawnCard class="flex items-center gap-2.5 px-3 py-2">
        {number > 0 && <PinBadge number={number} />}
        {heading}
      </LawnCard>
      <div class="flex grow flex-col gap-2 p-3">{children}</div>
    </div>
  );
}
