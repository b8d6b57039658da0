import type { JSX } from 'preact';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { Podium } from '../../../components/lawn/Podium.tsx';
import { TREND_GAMES } from '../../../domain/club/career.ts';
import type { Person } from '../../../domain/club/club.ts';
import type { Headline } from '../../../domain/club/public.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatPercent, formatRating } from '../../../i18n/figures.ts';
import { Change } from '../Change.tsx';
import { personFor } from '../MemberLink.tsx';
import { Tile } from './Tile.tsx';

export function HeadlineCard({
  member,
  headline,
}: {
  member: Person;
  headline: Headline;
}): JSX.Element {
  const { rating, trend, ratedGames, games, wins, winRate, rank, ranked } = headline;
  const { columns } = clubText;
  return (
    <LawnCard grass="edge" class="club-headline">
      <dl class="club-tiles">
        <Tile label={columns.elo} value={member.isGuest ? null : formatRating(rating)}>
          {ratedGames > 0 && !member.isGuest && (
            <>
              <Change by={trend} /> {t.overLast(Math.min(ratedGames, TREND_GAMES))}
            </>
          )}
        </Tile>
        <Tile label={columns.rank} value={rank}>
          {rank && t.outOf(ranked)}
        </Tile>
        <Tile label={columns.games} value={games}>
          {ratedGames < games && t.ofThemRated(ratedGames)}
        </Tile>
        <Tile label={columns.winRate} value={games > 0 ? formatPercent(winRate) : null}>
          {games > 0 && t.wins(wins)}
        </Tile>
      </dl>
      <Podium steps={[{ place: rank, people: [personFor(member)], names: [] }]} />
    </LawnCard>
  );
}
