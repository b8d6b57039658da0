import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LinkButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { Paged } from '../../../components/Paged.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Club } from '../../../domain/club/club.ts';
import { searchMembers } from '../../../domain/club/search.ts';
import { hasEnded, type MatchSummary } from '../../../domain/club/summary.ts';
import { titleOf } from '../../../games/registry.ts';
import { clubText, resultText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { formatTime } from '../../../i18n/format.ts';
import { href } from '../../../platform/paths.ts';
import { NobodyFound } from '../Empty.tsx';
import { GamePicker } from '../GamePicker.tsx';
import { scoredSides, standingWord } from '../match-words.ts';
import { clubRoute, type ScopeProps } from '../scope.ts';

const PAGE_SIZE = 20;

function ResultRow({ club, match }: { club: Club; match: MatchSummary }): JSX.Element {
  const { id, game, playedAt, standing, places } = match;
  const sides = scoredSides(club, match);
  const first = places.filter((place) => place === 1).length;
  return (
    <li>
      <a href={href(`/replay/${id}`)}>
        <span class="min-w-0 grow">
          <b class="line-clamp-4 font-semibold">{sides.slice(0, first).join(' · ')}</b>{' '}
          <span class="line-clamp-4 text-muted text-sm">{sides.slice(first).join(' · ')}</span>
        </span>{' '}
        <span class="shrink-0 text-right text-muted text-xs">
          {formatShortDate(playedAt)}{' '}
          <span class="block">{standingWord(standing) ?? formatTime(playedAt)}</span>
        </span>
      </a>
      <LinkButton to={clubRoute(game, 'results', id)} tone="quiet" size="bare" class="shrink-0">
        <Icon name="pencil" />
        <span class="sr-only">{t.editOne(sides.join(' · '))}</span>
      </LinkButton>
    </li>
  );
}

export function Results({ scope }: ScopeProps): JSX.Element {
  const { club, game } = scope;
  const [query, setQuery] = useState('');
  const all = useMemo(
    () => club.matches.filter((match) => match.game === game && hasEnded(match)).reverse(),
    [club, game],
  );
  const isWanted = searchMembers(query);
  const wanted = new Set(
    club.members.filter(isWanted).flatMap(({ records }) => records.map(({ id }) => id)),
  );
  const found = query
    ? all.filter(({ sides }) => sides.some((ids) => ids.some((id) => wanted.has(id))))
    : all;

  return (
    <>
      <div class="club-filters">
        <GamePicker scope={scope} />
        <TextField compact kind="search" label={clubText.search} value={query} onInput={setQuery} />
      </div>
      {all.length === 0 && (
        <EmptyState icon="trophy" title={t.none(titleOf(game))} help={clubText.noGamesHelp} />
      )}
      {all.length > 0 && found.length === 0 && <NobodyFound />}
      <Paged
        label={clubText.sections.results}
        items={found}
        size={PAGE_SIZE}
        selection={`${game} ${query}`}
      >
        {(page) => (
          <ul aria-label={clubText.sections.results} class="club-list">
            {page.map((match) => (
              <ResultRow key={match.id} club={club} match={match} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}
