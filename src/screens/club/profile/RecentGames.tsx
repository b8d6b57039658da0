import type { JSX } from 'preact';
import { IconDisc } from '../../../components/IconDisc.tsx';
import { PinBadge } from '../../../components/lawn/PinBadge.tsx';
import { Paged } from '../../../components/Paged.tsx';
import { Panel } from '../../../components/Panel.tsx';
import type { People, Person } from '../../../domain/club/club.ts';
import { appearanceIn } from '../../../domain/club/ladder.ts';
import type { GameResult } from '../../../domain/club/public.ts';
import type { MatchSummary } from '../../../domain/club/summary.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { href } from '../../../platform/paths.ts';
import { Change } from '../Change.tsx';
import { namesOf, scoreLine, standingWord } from '../match-words.ts';
import type { MemberProps } from '../scope.ts';

const PAGE_SIZE = 10;

function resultOf(match: GameResult, side: number): string {
  const { places, standing } = match;
  if (standing === 'abandoned') return t.played;
  if (places[side] === 1) return soleWinner(places) === side ? t.won : t.drew;
  return places.length === 2 ? t.lost : t.placed(places[side] ?? 0, places.length);
}

interface GameLineProps {
  club: People;
  member: Person;
  match: GameResult;
  /** Null if it was not rated, and for a guest. */
  change: number | null;
}

/** What one game was to one of its players, such as "Won with Ben". */
export function GameLine({ club, member, match, change }: GameLineProps): JSX.Element {
  const isOwn = (id: string): boolean => club.memberOf.get(id)?.id === member.id;
  const side = match.sides.findIndex((ids) => ids.some(isOwn));
  const partners = namesOf(club, match.sides[side]?.filter((id) => !isOwn(id)) ?? []);
  const result = resultOf(match, side);
  return (
    <>
      {match.standing === 'abandoned' ? (
        <IconDisc name="flag" />
      ) : (
        <PinBadge number={match.places[side] ?? 0} />
      )}
      <span class="min-w-0 grow">
        <b class="line-clamp-2 font-semibold lg:line-clamp-none">
          {partners.length > 0 ? t.withPartners(result, clubText.side(partners)) : result}
        </b>{' '}
        <span class="line-clamp-4 text-muted text-sm lg:line-clamp-none">
          {scoreLine(club, match)}
        </span>
      </span>{' '}
      <span class="shrink-0 text-right">
        {change === null ? standingWord(match.standing) : <Change by={change} />}{' '}
        <span class="block text-muted text-xs">{formatShortDate(match.playedAt)}</span>
      </span>
    </>
  );
}

export function RecentGames({
  scope: { club, ladder },
  member,
  matches,
}: MemberProps & { matches: readonly MatchSummary[] }): JSX.Element {
  return (
    <Panel title={t.recent}>
      <Paged label={t.recent} items={matches} size={PAGE_SIZE}>
        {(page) => (
          <ul aria-label={t.recent} class="club-list">
            {page.map((match) => (
              <li key={match.id}>
                <a href={href(`/replay/${match.id}`)}>
                  <GameLine
                    club={club}
                    member={member}
                    match={match}
                    change={
                      member.isGuest
                        ? null
                        : (appearanceIn(ladder, match.id, member.id)?.change ?? null)
                    }
                  />
                </a>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
