import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import { byPlace } from '../../domain/core/places.ts';
import { matchText as t } from '../../i18n/play.ts';
import { type MatchDisplay, standingOf } from './match-display.ts';
import { sideTerms } from './terms.ts';

interface PlacesProps {
  shown: MatchDisplay;
  large?: boolean;
  /** One more line of small print for a side. */
  noteOf?: (side: number) => string | null;
}

export function Places({ shown, large, noteOf }: PlacesProps): JSX.Element {
  const { view, ui, sides } = shown;
  const { places } = view.outcome;
  return (
    <ol aria-label={t.finalPlaces} class={`grid ${large ? 'gap-2 text-lg' : 'gap-1'}`}>
      {byPlace(places).map((number) => {
        const side = sides[number];
        const note = standingOf(shown, number);
        const { main, detail } = ui.finalScore(view, number);
        const smallPrint = [...sideTerms(shown, number), detail, noteOf?.(number)].filter(Boolean);
        return (
          <li key={number} class="flex min-w-0 items-center gap-2">
            <span class="min-w-6 shrink-0 whitespace-nowrap text-muted tabular-nums">
              {t.place(places[number] ?? 0)}
            </span>{' '}
            {side && <Avatar person={side} class={large ? undefined : 'size-7 text-xs'} />}
            <span class="min-w-0">
              <bdi
                class={`line-clamp-2 text-left leading-tight lg:line-clamp-none ${places[number] === 1 ? 'font-bold' : ''}`}
              >
                {side?.name}
              </bdi>{' '}
              {smallPrint.map((line) => (
                <span key={line} class="block text-muted text-sm leading-tight">
                  {line}{' '}
                </span>
              ))}
            </span>
            {note && <Pill tone="danger">{note}</Pill>}{' '}
            <b class={`ml-auto shrink-0 tabular-nums ${large ? 'text-2xl' : 'text-lg'}`}>{main}</b>
          </li>
        );
      })}
    </ol>
  );
}
