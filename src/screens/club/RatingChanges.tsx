import type { JSX } from 'preact';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { appearanceIn } from '../../domain/club/ladder.ts';
import { byPlace } from '../../domain/core/places.ts';
import { clubText as t } from '../../i18n/club.ts';
import { formatRating } from '../../i18n/figures.ts';
import { ladderOf, useClub } from '../../store/club/club.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { Change } from './Change.tsx';

/** What a match did to each player's rating. Nothing, for one that is not rated. */
export function RatingChanges({
  shown: { view, sides },
}: {
  shown: MatchDisplay;
}): JSX.Element | null {
  const club = useClub();
  if (!club) return null;
  const ladder = ladderOf(club, view.setup.game);
  if (ladder.withheld && view.rated) return <MissingNotice missing={ladder.withheld} />;
  const rows = byPlace(view.outcome.places).flatMap((side) =>
    (view.setup.sides[side] ?? []).flatMap((id, seat) => {
      const appearance = !club.memberOf.get(id)?.isGuest && appearanceIn(ladder, view.id, id);
      return appearance ? { id, name: sides[side]?.players[seat], ...appearance } : [];
    }),
  );
  if (rows.length === 0) return null;
  return (
    <section class="rounded-2xl bg-surface p-3 text-sm">
      <h3 class="font-semibold text-muted">{t.ratingChanges}</h3>
      <ul aria-label={t.ratingChanges} class="grid grid-cols-1 gap-x-6 sm:grid-cols-2">
        {rows.map(({ id, name, rating, change }) => (
          <li key={id} class="flex gap-2 py-0.5">
            <bdi class="mr-auto min-w-0">{name}</bdi>{' '}
            <b class="shrink-0 tabular-nums">{formatRating(rating)}</b>{' '}
            <span class="w-8 shrink-0 text-right">
              <Change by={change} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
