import type { JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';
import { byPlace, soleWinner } from '../../domain/core/places.ts';
import type { PlannedRow } from '../../domain/formats/sheets/import/row.ts';
import { clubText } from '../../i18n/club.ts';
import { importText as t } from '../../i18n/sheets.ts';

/** The match that one or more rows make, best side first. */
export function ReadAs({ names, outcome }: NonNullable<PlannedRow['result']>): JSX.Element {
  const winner = soleWinner(outcome.places);
  return (
    <p class="flex flex-wrap items-center gap-1">
      {byPlace(outcome.places).map((side) => (
        <span
          key={side}
          class={`flex min-w-0 items-center gap-1.5 rounded-full px-2.5 py-0.5 ${side === winner ? 'bg-key font-bold text-on-key' : 'bg-raised'}`}
        >
          {side === winner && <Icon name="trophy" class="size-3.5 shrink-0" />}
          <bdi class="min-w-0">{clubText.side(names[side] ?? [])}</bdi>{' '}
          {side === winner && <span class="sr-only">({t.slots.winner})</span>}
          {outcome.scores.length > 0 && <span class="font-bold">{outcome.scores[side]}</span>}{' '}
        </span>
      ))}
      {winner === null && <span class="text-muted">{t.draw}</span>}
    </p>
  );
}
