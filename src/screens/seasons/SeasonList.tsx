import type { JSX } from 'preact';
import { Faces } from '../../components/Faces.tsx';
import { Icon } from '../../components/Icon.tsx';
import { IconDisc } from '../../components/IconDisc.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Section } from '../../components/Page.tsx';
import { type ListedSeason, phaseOf } from '../../domain/seasons/table.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { href } from '../../platform/paths.ts';
import { now } from '../../store/clock-and-ids.ts';
import { personFor } from '../club/MemberLink.tsx';
import { joined } from '../tournaments/words.ts';
import { namesText, pointsText, seasonRoute, subtitleOf } from './words.ts';

/** More than this many who share the lead are a count, and not a list. */
const MOST_NAMED = 3;

/** `isWithheld`: its table cannot be trusted, so it has no leaders, and nothing is said of them. */
type Listed = ListedSeason & { isWithheld?: boolean };

function CurrentSeason({ season }: { season: Listed }): JSX.Element {
  const { name, leaders, points } = season;
  return (
    <a href={href(seasonRoute(season))} class="grid rounded-3xl">
      <LawnCard grass="edge" class="flex min-w-0 flex-col gap-1.5 rounded-3xl p-4 pb-7">
        <span class="font-semibold text-sm">{t.phases[phaseOf(season, now())]}</span>{' '}
        <span class="flex items-center justify-between gap-2">
          <bdi class="min-w-0 font-extrabold text-3xl leading-[1.05]">{name}</bdi>
          <Icon name="next" class="size-6 shrink-0" />
        </span>{' '}
        <span class="text-sm">{subtitleOf(season)}</span>{' '}
        {leaders.length > 0 && leaders.length <= MOST_NAMED && (
          <span class="flex items-center gap-2 font-semibold leading-tight">
            <Faces people={leaders.map(personFor)} class="text-sm" />
            <span class="min-w-0">{joined(t.leading(namesText(leaders)), pointsText(points))}</span>
          </span>
        )}
      </LawnCard>
    </a>
  );
}

function PastSeason({ season }: { season: Listed }): JSX.Element {
  const { name, leaders, points, isWithheld } = season;
  const isWon = leaders.length > 0;
  return (
    <a href={href(seasonRoute(season))}>
      {isWon ? <Faces people={leaders.slice(0, 2).map(personFor)} /> : <IconDisc name="trophy" />}
      <span class="min-w-0 grow">
        <b class="block">
          {joined(name, isWon ? namesText(leaders) : !isWithheld && t.noChampion)}
        </b>{' '}
        <span class="text-muted text-sm">
          {joined(subtitleOf(season), isWon && pointsText(points))}
        </span>
      </span>
    </a>
  );
}

/** The seasons that are open, and then the champions of the others. `seasons` has the latest first. */
export function SeasonList({ seasons }: { seasons: readonly Listed[] }): JSX.Element {
  const past = seasons.filter((season) => phaseOf(season, now()) === 'over');
  const open = seasons.filter((season) => !past.includes(season)).reverse();
  return (
    <>
      {open.length > 0 && (
        <ul aria-label={t.current} class="grid grid-cols-1 gap-3 sm:grid-cols-2">
          {open.map((season) => (
            <li key={season.id} class="grid">
              <CurrentSeason season={season} />
            </li>
          ))}
        </ul>
      )}
      {past.length > 0 && (
        <Section title={t.pastChampions}>
          <ul aria-label={t.pastChampions} class="club-list">
            {past.map((season) => (
              <li key={season.id}>
                <PastSeason season={season} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
