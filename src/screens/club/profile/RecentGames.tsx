import type { JSX } from 'preact';
import { IconDisc } from '../../../components/IconDisc.tsx';
import { PinBadge } from '../../../components/lawn/PinBadge.tsx';
import { Paged } from '../../../components/Paged.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { type Club, type Member, sideOf } from '../../../domain/club/club.ts';
import { appearanceIn } from '../../../domain/club/ladder.ts';
import type { MatchSummary } from '../../../domain/club/summary.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { href } from '../../../platform/paths.ts';
import { Change } from '../Change.tsx';
import { namesOf, scoreLine, standingWord } from '../match-words.ts';
import type { MemberProps } from '../scope.ts';

const PAGE_SIZE = 10;

function resultOf(match: MatchSummary, side: number): string {
  const { places, standing } = match;
  if (standing === 'abandoned') return t.played;
  if (places[side] === 1) return soleWinner(places) === side ? t.won : t.drew;
  return places.length === 2 ? t.lost : t.placed(places[side] ?? 0, places.length);
}

/** Such as "Won with Ben". */
function headlineFor(club: Club, match: MatchSummary, member: Member): string {
  const side = sideOf(match, member);
  const partners = match.sides[side]?.filter((id) => club.memberOf.get(id) !== member) ?? [];
  const result = resultOf(match, side);
  return partners.length > 0
    ? t.withPartners(result, clubText.side(namesOf(club, partners)))
    : result;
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
            {page.map((match) => {
              const rated = appearanceIn(ladder, match.id, member.id);
              return (
                <li key={match.id}>
                  <a href={href(`/replay/${match.id}`)}>
                    {match.standing === 'abandoned' ? (
                      <IconDisc name="flag" />
                    ) : (
                      <PinBadge number={match.places[sideOf(match, member)] ?? 0} />
                    )}
                    <span class="min-w-0 grow">
                      <b class="line-clamp-2 font-semibold">{headlineFor(club, match, member)}</b>{' '}
                      <span class="line-clamp-4 text-muted text-sm">{scoreLine(club, match)}</span>
                    </span>{' '}
                    <span class="shrink-0 text-right">
                      {rated ? <Change by={rated.change} /> : standingWord(match.standing)}{' '}
                      <span class="block text-muted text-xs">
                        {formatShortDate(match.playedAt)}
                      </span>
                    </span>
                  </a>
                </li>
              );
            })}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
