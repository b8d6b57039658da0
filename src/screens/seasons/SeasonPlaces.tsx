// A player's seasons, in their profile.
import type { JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';
import { Panel } from '../../components/Panel.tsx';
import { phaseOf, type SeasonPlace } from '../../domain/seasons/table.ts';
import { clubText } from '../../i18n/club.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { href } from '../../platform/paths.ts';
import { now } from '../../store/clock-and-ids.ts';
import { joined } from '../tournaments/words.ts';
import { placeText, seasonRoute } from './words.ts';

interface PlacesProps {
  places: readonly SeasonPlace[];
}

const isOver = (season: SeasonPlace): boolean => phaseOf(season, now()) === 'over';

/** The seasons that they have won. */
export function Titles({ places }: PlacesProps): JSX.Element {
  return (
    <div class="flex flex-wrap gap-2 empty:hidden">
      {places
        .filter((place) => place.rank === 1 && isOver(place))
        .map((place) => (
          <a
            key={place.id}
            href={href(seasonRoute(place))}
            class="flex min-h-11 min-w-0 items-center gap-2 rounded-full bg-surface px-4 py-1 font-bold text-accent leading-tight"
          >
            <Icon name="trophy" class="size-5 shrink-0" />
            <span class="min-w-0">{t.championOf(place.name)}</span>
          </a>
        ))}
    </div>
  );
}

export function SeasonPlaces({ places }: PlacesProps): JSX.Element | null {
  if (places.length === 0) return null;
  const title = clubText.sections.seasons;
  return (
    <Panel title={title}>
      <ul aria-label={title} class="club-list">
        {places.map((place) => (
          <li key={place.id}>
            <a href={href(seasonRoute(place))}>
              <span
                aria-hidden="true"
                class="club-place shrink-0"
                data-place={isOver(place) && place.rank}
              >
                {place.rank}
              </span>
              <span class="min-w-0 grow">
                <bdi class="block font-bold">{place.name}</bdi>{' '}
                <span class="text-muted text-sm">
                  {joined(placeText(place), !isOver(place) && t.phases[phaseOf(place, now())])}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
