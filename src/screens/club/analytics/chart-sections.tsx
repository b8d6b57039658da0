import { sumBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { BarChart } from '../../../components/charts/BarChart.tsx';
import { Heatmap } from '../../../components/charts/Heatmap.tsx';
import { NetworkChart } from '../../../components/charts/NetworkChart.tsx';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import {
  type DayCount,
  gamesByWeek,
  partnerNetwork,
  type RatingBand,
  ratingDistribution,
} from '../../../domain/club/analytics.ts';
import type { Club } from '../../../domain/club/club.ts';
import type { Ladder } from '../../../domain/club/ladder.ts';
import { type Partnership, partnerships } from '../../../domain/club/partners-and-rivals.ts';
import { earnedRatings } from '../../../domain/club/rankings.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { clubText, analyticsText as t } from '../../../i18n/club.ts';
import { formatDatePart, formatShortDate } from '../../../i18n/figures.ts';
import { dayOf, startOfDay } from '../../../platform/calendar.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { personFor } from '../MemberLink.tsx';
import { PARTNERSHIP_COLUMNS } from '../partnership-columns.tsx';

/** A chart and its figures, which the screen and the printed report each lay out in their own way. */
export interface ChartSection {
  title: string;
  note: string;
  chart?: JSX.Element;
  table?: JSX.Element;
}

const WEEKS = 26;
const MOST_DRAWN = 12;
/** A large club has thousands of pairs, and paper cannot be paged through. */
const MOST_PRINTED_PAIRS = 20;

function ratingBands(club: Club, ladder: Ladder): ChartSection {
  const bands = ratingDistribution(earnedRatings(club, ladder));
  if (bands.length === 0) return { title: t.distribution, note: clubText.noRatedGames };
  const columns: TableColumn<RatingBand>[] = [
    { label: clubText.columns.elo, kind: 'name', cell: ({ from, to }) => t.band(from, to) },
    { label: t.players, cell: ({ players }) => players },
  ];
  return {
    title: t.distribution,
    note: t.distributionHelp,
    chart: (
      <BarChart
        label={t.distributionChart}
        bars={bands.map(({ from, players }) => ({ label: String(from), value: players }))}
      />
    ),
    table: (
      <DataTable
        label={t.distribution}
        columns={columns}
        rows={bands}
        rowKey={({ from }) => from}
      />
    ),
  };
}

function gamesByDay({ matches }: Ladder, pageSize?: number): ChartSection {
  const played = matches.map(({ playedAt }) => dayOf(playedAt));
  const [today, latest] = [dayOf(now()), played.at(-1) ?? 0];
  // A club that has rested for months would otherwise see a blank.
  const weeks = gamesByWeek(
    played,
    today - latest > (7 * WEEKS) / 2 ? latest : Math.max(today, latest),
    WEEKS,
  );
  const days = weeks.flat();
  const dateOf = (day?: DayCount): string => formatShortDate(startOfDay(day?.day ?? 0));
  const months = weeks.map(([monday]) => formatDatePart(startOfDay(monday?.day ?? 0), 'month'));
  const total = sumBy(days, ({ games }) => games);
  const note = t.heatmapChart(clubText.games(total), dateOf(days[0]), dateOf(days.at(-1)));

  const chart = (
    <Heatmap
      label={note}
      rowLabels={days
        .slice(0, 7)
        .map(({ day }, row) => (row % 2 ? '' : formatDatePart(startOfDay(day), 'weekday')))}
      columns={weeks.map((week, at) => ({
        // A month is named at its first week, if there is room for the name after it.
        label:
          months[at] !== months[at - 1] && months[at] === months[at + 2] ? (months[at] ?? '') : '',
        cells: week.map((day) => ({
          title: t.onDay(dateOf(day), clubText.games(day.games)),
          value: day.games,
        })),
      }))}
    />
  );
  const columns: TableColumn<DayCount>[] = [
    { label: clubText.columns.date, kind: 'name', cell: dateOf },
    { label: clubText.columns.games, cell: ({ games }) => games },
  ];
  const rows = days.filter(({ games }) => games > 0).reverse();
  const table = pageSize ? (
    <DataTable
      label={t.heatmap}
      columns={columns}
      rows={rows}
      rowKey={({ day }) => day}
      pageSize={pageSize}
    />
  ) : undefined;
  return { title: t.heatmap, note, chart, table };
}

function pairsPlayed(club: Club, ladder: Ladder, pageSize?: number): ChartSection {
  const pairs = partnerships(club, ladder);
  if (pairs.length === 0) return { title: t.network, note: t.noPairs };
  const { members, links } = partnerNetwork(pairs, MOST_DRAWN);
  const names: TableColumn<Partnership> = {
    label: t.pair,
    kind: 'name',
    cell: ({ member, partner }) =>
      [member, partner].map((one) => (
        <bdi key={one.id} class="wrap-anywhere block whitespace-normal leading-tight">
          {labelOf(one)}{' '}
        </bdi>
      )),
  };
  const listed = pageSize ? pairs : pairs.slice(0, MOST_PRINTED_PAIRS);
  const notes = [
    t.networkHelp,
    links.length < pairs.length && t.strongest(members.length),
    listed.length < pairs.length && t.pairsPrinted(listed.length, pairs.length),
  ];
  return {
    title: t.network,
    note: notes.filter(Boolean).join(' '),
    chart: (
      <NetworkChart
        label={t.networkChart}
        people={members.map(personFor)}
        links={links.map(({ member, partner, games, winRate }) => ({
          from: members.indexOf(member),
          to: members.indexOf(partner),
          weight: games,
          dashed: winRate < 0.5,
        }))}
      />
    ),
    table: (
      <DataTable
        label={t.network}
        columns={[names, ...PARTNERSHIP_COLUMNS]}
        rows={listed}
        rowKey={({ member, partner }) => `${member.id} ${partner.id}`}
        pageSize={pageSize}
      />
    ),
  };
}

/** Without a page size they are for paper, where long tables are cut short or left out. */
export function chartSectionsOf(club: Club, ladder: Ladder, pageSize?: number): ChartSection[] {
  const chartSections = [ratingBands(club, ladder), gamesByDay(ladder, pageSize)];
  return club.settings.partnerships
    ? [...chartSections, pairsPlayed(club, ladder, pageSize)]
    : chartSections;
}
