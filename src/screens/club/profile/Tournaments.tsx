import type { JSX } from 'preact';
import { Paged } from '../../../components/Paged.tsx';
import { Panel } from '../../../components/Panel.tsx';
import type { Season } from '../../../domain/club/season.ts';
import { compareText } from '../../../domain/core/content.ts';
import { isHeldIn } from '../../../domain/seasons/from-events.ts';
import { ratingChange } from '../../../domain/tournaments/analytics.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { tournamentTableText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { href } from '../../../platform/paths.ts';
import { currentClub } from '../../../store/club/club.ts';
import { dateOf, joined, recordText } from '../../tournaments/words.ts';
import { Change } from '../Change.tsx';
import type { MemberProps } from '../scope.ts';

const PAGE_SIZE = 8;

interface TournamentsProps extends MemberProps {
  /** Narrows the list to the events that are held in it. */
  season?: Season;
}

/** Each tournament that a member has played in, with their place, record, points and Elo change. */
export function Tournaments({
  scope: { game, ladder },
  member,
  season,
}: TournamentsProps): JSX.Element | null {
  const isOwn = (id: string): boolean => member.records.some((record) => record.id === id);
  const entries = [...(currentClub()?.tournaments.values() ?? [])]
    .filter((view) => view.game === game && view.started && !view.deleted)
    .filter((view) => !season || isHeldIn(season, view))
    .sort((a, b) => compareText(b.settings.date, a.settings.date) || b.createdAt - a.createdAt)
    .flatMap((view) => {
      const placing = view.ranking.find(({ entrant }) => entrant.lineups.flat().some(isOwn));
      return placing ? { view, ...placing } : [];
    });
  if (entries.length === 0) return null;

  const row = ({ view, place, tally }: (typeof entries)[number]): JSX.Element => {
    const change = ratingChange(ladder, view.id, member.id);
    const final = view.status === 'finished';
    const standing = final
      ? t.placeOf(tournamentText.ordinal(place), view.entrants.length)
      : tournamentText.statuses.running;
    return (
      <li key={view.id}>
        <a href={href(`/tournaments/${view.id}`)}>
          <span aria-hidden="true" class="club-place shrink-0" data-place={final && place}>
            {final ? place : '…'}
          </span>
          <span class="min-w-0 grow">
            <b class="block">{view.settings.name}</b>{' '}
            <span class="text-muted text-sm">
              {joined(
                standing,
                recordText(tally),
                t.points(tally.points),
                formatShortDate(dateOf(view)),
              )}
            </span>
          </span>{' '}
          {change !== null && <Change by={change} />}
        </a>
      </li>
    );
  };
  return (
    <Panel title={t.history}>
      <Paged label={t.history} items={entries} size={PAGE_SIZE}>
        {(page) => (
          <ul aria-label={t.history} class="club-list">
            {page.map(row)}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
