import type { ComponentChildren, JSX } from 'preact';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { Podium } from '../../../components/lawn/Podium.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { useLoaded } from '../../../components/use-loaded.ts';
import { TREND_GAMES } from '../../../domain/club/career.ts';
import type { Person } from '../../../domain/club/club.ts';
import { careerOf } from '../../../domain/club/ladder.ts';
import type { Headline } from '../../../domain/club/public.ts';
import type { Figure } from '../../../games/game-club.ts';
import { titleOf } from '../../../games/registry.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatPercent, formatRating } from '../../../i18n/figures.ts';
import { visitMatches } from '../../../store/club/club.ts';
import { Change } from '../Change.tsx';
import { personFor } from '../MemberLink.tsx';
import type { MemberProps } from '../scope.ts';

const NONE = '–';

interface TileProps {
  label: string;
  value: string | number | null;
  children?: ComponentChildren;
}

function Tile({ label, value, children }: TileProps): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{value ?? NONE}</b> <span>{children}</span>
      </dd>
    </div>
  );
}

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

/** These need every move, so the logs are read once the rest of the profile is on screen. */
async function readFigures({ scope: { part, ladder }, member }: MemberProps): Promise<Figure[]> {
  const { figures } = part;
  if (!figures) return [];
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const own = new Set(member.records.map(({ id }) => id));
  const counts: unknown[] = [];
  const ids = careerOf(ladder, member).appearances.map(({ match }) => match.id);
  await visitMatches(ids, (view) => {
    view.setup.sides.forEach((lineup, side) => {
      const seat = lineup.findIndex((id) => own.has(id));
      if (seat >= 0) counts.push(figures.count(view, side, seat));
    });
  });
  return figures.total(counts);
}

export function GameFigures({ scope, member }: MemberProps): JSX.Element | null {
  // The club's own notice tells when storage does not answer.
  const read = useLoaded(
    () => readFigures({ scope, member }).catch(() => undefined),
    [scope.ladder],
  );
  const { figures } = scope.part;
  if (!figures) return null;
  return (
    <Panel title={t.figures(titleOf(scope.game))}>
      <dl class="club-tiles" aria-busy={!read}>
        {(read ?? figures.total([])).map(({ label, value, sample }) => (
          <Tile key={label} label={label} value={value}>
            {read ? sample : '…'}
          </Tile>
        ))}
      </dl>
      <p class="text-muted text-sm">{t.figuresHelp}</p>
    </Panel>
  );
}
