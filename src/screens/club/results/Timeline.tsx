import { groupBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LinkButton } from '../../../components/Button.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { Paged } from '../../../components/Paged.tsx';
import { Select } from '../../../components/Select.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Club } from '../../../domain/club/club.ts';
import { searchMembers } from '../../../domain/club/search.ts';
import { hasEnded, type MatchSummary } from '../../../domain/club/summary.ts';
import { GAMES, titleOf } from '../../../games/registry.ts';
import { clubText, rankingsText, resultText as t } from '../../../i18n/club.ts';
import { formatDate, formatTime } from '../../../i18n/format.ts';
import { dayOf } from '../../../platform/calendar.ts';
import { href } from '../../../platform/paths.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { NobodyFound } from '../Empty.tsx';
import { facesOf } from '../MemberLink.tsx';
import { scoredSides, standingWord } from '../match-words.ts';
import { type PeriodName, periodOf } from '../periods.ts';
import { clubRoute } from '../scope.ts';
import '../club.css';

const PAGE_SIZE = 20;

function ResultRow({
  club,
  match,
  namesGame,
}: {
  club: Club;
  match: MatchSummary;
  namesGame: boolean;
}): JSX.Element {
  const { id, game, playedAt, standing, places } = match;
  const sides = scoredSides(club, match);
  const first = places.filter((place) => place === 1).length;
  return (
    <li>
      <a href={href(`/replay/${id}`)}>
        <Faces people={facesOf(club, match.sides[places.indexOf(1)] ?? [])} />
        <span class="min-w-0 grow">
          <b class="line-clamp-4 font-semibold lg:line-clamp-none">
            {sides.slice(0, first).join(' · ')}
          </b>{' '}
          <span class="line-clamp-4 text-muted text-sm lg:line-clamp-none">
            {sides.slice(first).join(' · ')}
          </span>
        </span>{' '}
        <span class="shrink-0 text-right text-muted text-xs *:block">
          {namesGame && <span>{titleOf(game)} </span>}
          <span>{standingWord(standing) ?? formatTime(playedAt)}</span>
        </span>
      </a>
      <LinkButton to={clubRoute(game, 'results', id)} tone="quiet" size="bare" class="shrink-0">
        <Icon name="pencil" />
        <span class="sr-only">{t.editOne(sides.join(' · '))}</span>
      </LinkButton>
    </li>
  );
}

interface TimelineProps {
  club: Club;
  /** The page's own choice of game, with its picker. Without one the list has its own filter. */
  fixed?: { game: string; picker: JSX.Element };
  /** The results that the page shows already. A search or a filter finds them too. */
  shownAbove?: readonly string[];
}

/** Every result by day, the latest first. History and the club both show this list. */
export function Timeline({ club, fixed, shownAbove = [] }: TimelineProps): JSX.Element {
  const [filters, setFilters] = useState({ query: '', game: '', period: 'all' as PeriodName });
  const { query, game } = { ...filters, ...fixed };
  const all = useMemo(() => club.matches.filter(hasEnded).reverse(), [club]);
  const wanted = new Set(
    club.members.filter(searchMembers(query)).flatMap(({ records }) => records.map(({ id }) => id)),
  );
  const { from, to } = periodOf({ period: filters.period, from: '', to: '' }, now());
  const above = new Set(query || game || filters.period !== 'all' ? [] : shownAbove);
  const found = all.filter(
    (match) =>
      !above.has(match.id) &&
      (!game || match.game === game) &&
      match.playedAt >= from &&
      match.playedAt < to &&
      (!query || match.sides.some((ids) => ids.some((id) => wanted.has(id)))),
  );
  const isMixed = !fixed && all.some((match) => match.game !== all[0]?.game);
  const periods = Object.entries(rankingsText.periods).filter(([name]) => name !== 'custom');

  return (
    <>
      <div class="club-filters">
        {fixed?.picker}
        <TextField
          compact
          kind="search"
          label={clubText.search}
          value={query}
          onInput={(text) => setFilters({ ...filters, query: text })}
        />
        {isMixed && (
          <Select
            label={clubText.game}
            options={[
              ['', t.anyGame],
              ...Object.keys(GAMES).map((id) => [id, titleOf(id)] as const),
            ]}
            value={game}
            onPick={(id) => setFilters({ ...filters, game: id })}
          />
        )}
        <Select
          label={rankingsText.period}
          options={periods as [PeriodName, string][]}
          value={filters.period}
          onPick={(period) => setFilters({ ...filters, period })}
        />
      </div>
      {found.length === 0 && <NobodyFound />}
      <Paged
        label={clubText.sections.results}
        items={found}
        size={PAGE_SIZE}
        selection={JSON.stringify([game, filters])}
      >
        {(page) => (
          <section aria-label={clubText.sections.results}>
            {Object.values(groupBy(page, ({ playedAt }) => `day ${dayOf(playedAt)}`)).flatMap(
              (ofDay) => {
                const day = formatDate(ofDay[0]?.playedAt ?? 0);
                return [
                  <h2 key={day} class="club-day">
                    {day}
                  </h2>,
                  <ul key={`of ${day}`} class="club-list">
                    {ofDay.map((match) => (
                      <ResultRow key={match.id} club={club} match={match} namesGame={isMixed} />
                    ))}
                  </ul>,
                ];
              },
            )}
          </section>
        )}
      </Paged>
    </>
  );
}
