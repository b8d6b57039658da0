import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import { byPlace } from '../../core/places.ts';
import { matchText as t } from '../../i18n/match.ts';
import type { Shown } from './shown.ts';

export function Places({
  shown: { view, ui, sides },
  large,
}: {
  shown: Shown;
  large?: boolean;
}): JSX.Element {
  const { places, scores } = view.outcome;
  return (
    <ol aria-label={t.finalPlaces} class={`grid ${large ? 'gap-2 text-lg' : 'gap-1'}`}>
      {byPlace(places).map((number) => {
        const side = sides[number];
        const note = ui.standing(view.state, number);
        return (
          <li key={number} class="flex min-w-0 items-center gap-2">
            <span class="w-6 shrink-0 whitespace-nowrap text-muted tabular-nums">
              {t.place(places[number] ?? 0)}
            </span>{' '}
            {side && <Avatar person={side} class={large ? undefined : 'size-7 text-xs'} />}
            <bdi class={`truncate ${places[number] === 1 ? 'font-bold' : ''}`}>{side?.name}</bdi>{' '}
            {note && <Pill tone="danger">{note}</Pill>}{' '}
            <b class={`ml-auto shrink-0 tabular-nums ${large ? 'text-2xl' : 'text-lg'}`}>
              {scores[number]}
            </b>
          </li>
        );
      })}
    </ol>
  );
}
