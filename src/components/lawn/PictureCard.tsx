import type { ComponentChildren, JSX } from 'preact';
import { LawnCard } from './LawnCard.tsx';
import { Podium } from './Podium.tsx';

const EMPTY_PODIUM = [1, 2, 3].map((place) => ({ place, people: [null], names: [] }));

interface PictureCardProps {
  /** In place of the podium that nobody stands on yet. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** A card with a picture on the lawn: above its content on a phone, and beside it on a desktop. */
export function PictureCard({ picture, children }: PictureCardProps): JSX.Element {
  return (
    <div class="picture-card">
      <LawnCard grass={picture ? 'edge' : 'deep'} class="flex items-end justify-center p-3">
        {picture ?? <Podium steps={EMPTY_PODIUM} />}
      </LawnCard>
      <div>{children}</div>
    </div>
  );
}
