import type { JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';
import { CARD } from '../../components/Page.tsx';
import { isWithin } from '../../domain/club/period.ts';
import { seasonPeriod } from '../../domain/club/season.ts';
import { seasonsOf } from '../../domain/seasons/seasons.ts';
import { placesOf } from '../../domain/seasons/table.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { href } from '../../platform/paths.ts';
import { now } from '../../store/clock-and-ids.ts';
import { useClub } from '../../store/club/club.ts';
import { tableOf } from '../../store/club/seasons.ts';
import { syncStore } from '../../store/sync/status.ts';
import { useStore } from '../../store/use-store.ts';
import { joined } from '../tournaments/words.ts';
import { placeText, seasonRoute } from './words.ts';

/** On a member's Home: their place in a season that is under way. */
export function YourSeason(): JSX.Element | null {
  const club = useClub();
  const player = useStore(syncStore, (status) => status.club?.membership.player);
  const member = club?.memberOf.get(player ?? '');
  if (!club || !member) return null;
  const running = seasonsOf(club).filter((season) => isWithin(seasonPeriod(season), now()));
  const [place] = placesOf(
    running.map((season) => tableOf(club, season)),
    member.id,
  );
  if (!place) return null;
  return (
    <a href={href(seasonRoute(place))} class={`${CARD} flex items-center justify-between gap-2`}>
      <span class="min-w-0 leading-tight">
        <span class="block text-muted text-sm">{joined(t.yours, place.name)}</span>{' '}
        <b class="text-lg">{placeText(place)}</b>
      </span>
      <Icon name="next" class="size-5 shrink-0" />
    </a>
  );
}
