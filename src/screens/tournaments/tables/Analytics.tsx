import type { JSX } from 'preact';
import { BarChart } from '../../../components/charts/BarChart.tsx';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { EmptyState } from '../../../components/Page.tsx';
import { Panel } from '../../../components/Panel.tsx';
import {
  overviewOf,
  type Partners,
  partnersIn,
  ratingChange,
} from '../../../domain/tournaments/analytics.ts';
import { clubText } from '../../../i18n/club.ts';
import { formatAverage } from '../../../i18n/figures.ts';
import { formatList } from '../../../i18n/format.ts';
import { punctuation } from '../../../i18n/play.ts';
import { tournamentTableText as t } from '../../../i18n/tournaments.ts';
import { ladderOf } from '../../../store/club/club.ts';
import { Change } from '../../club/Change.tsx';
import { facesOf, MemberLink } from '../../club/MemberLink.tsx';
import { namesOf } from '../../club/match-words.ts';
import type { ScopeProps } from '../scope.ts';

const PAGE_SIZE = 16;
/** More bars than this do not fit a phone. */
const LATEST_ROUNDS = 12;

function Chart({
  title,
  bars,
}: {
  title: string;
  bars: { label: string; value: number }[];
}): JSX.Element {
  const figures = formatList(bars.map(({ label, value }) => punctuation.labelled(label, value)));
  return (
    <Panel title={title}>
      <BarChart label={punctuation.sentences([title, figures])} bars={bars} />
    </Panel>
  );
}

function EloChanges({ scope: { club, view } }: ScopeProps): JSX.Element | null {
  const ladder = ladderOf(club, view.game);
  if (ladder.withheld) return <MissingNotice missing={ladder.withheld} />;
  const players = view.entrants.flatMap(({ lineups }) => lineups.flat());
  const rows = [...new Set(players.flatMap((id) => club.memberOf.get(id) ?? []))]
    .flatMap((member) => {
      const change = ratingChange(ladder, view.id, member.id);
      return change === null ? [] : { member, change };
    })
    .sort((a, b) => b.change - a.change);
  if (rows.length === 0) return null;
  const most = Math.max(1, ...rows.map(({ change }) => Math.abs(change)));
  const columns: TableColumn<(typeof rows)[number]>[] = [
    {
      label: t.name,
      kind: 'name',
      cell: ({ member }) => <MemberLink member={member} game={view.game} />,
    },
    {
      label: t.elo,
      cell: ({ change }) => (
        <span
          class="tournament-swing"
          data-down={change < 0 || undefined}
          style={{ '--share': Math.abs(change) / most }}
        >
          <Change by={change} />
        </span>
      ),
    },
  ];
  return (
    <Panel title={t.eloChanges}>
      <DataTable
        label={t.eloChanges}
        columns={columns}
        rows={rows}
        rowKey={({ member }) => member.id}
        pageSize={PAGE_SIZE}
      />
    </Panel>
  );
}

function Partnerships({ scope: { club, view } }: ScopeProps): JSX.Element | null {
  const rows = club.settings.partnerships ? partnersIn(view) : [];
  if (rows.length === 0) return null;
  const columns: TableColumn<Partners>[] = [
    {
      label: t.name,
      kind: 'name',
      cell: ({ players }) => (
        <span class="tournament-name">
          <Faces people={facesOf(club, players)} />
          {clubText.side(namesOf(club, players))}
        </span>
      ),
    },
    { label: t.games, cell: ({ games }) => games },
    { label: t.wins, kind: 'strong', cell: ({ wins }) => wins },
    { label: t.columns.points, cell: ({ points }) => points },
  ];
  return (
    <Panel title={t.partnerships}>
      <DataTable
        label={t.partnerships}
        columns={columns}
        rows={rows}
        rowKey={({ players }) => players.join()}
        pageSize={PAGE_SIZE}
      />
    </Panel>
  );
}

export function Analytics({ scope }: ScopeProps): JSX.Element {
  const { played, unplayed, averageScore, averageMargin, byRound, margins } = overviewOf(
    scope.view,
  );
  if (averageScore === null || averageMargin === null) {
    return <EmptyState icon="chart" title={t.noResults} help={t.noResultsHelp} />;
  }
  const tiles = [
    [t.played, played],
    [t.unplayed, unplayed],
    [t.averageScore, formatAverage(averageScore)],
    [t.averageMargin, formatAverage(averageMargin)],
  ];
  return (
    <>
      <LawnCard grass="edge" class="rounded-3xl p-4">
        <dl class="club-tiles">
          {tiles.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <b>{value}</b>
              </dd>
            </div>
          ))}
        </dl>
      </LawnCard>
      <div class="club-panels">
        <Chart
          title={t.scoreByRound}
          bars={byRound
            .slice(-LATEST_ROUNDS)
            .map((one) => ({ label: String(one.round), value: Math.round(one.averageScore) }))}
        />
        <Chart
          title={t.margins}
          bars={margins.map(({ from, to, sets }) => ({
            label: from === to ? String(from) : `${from}–${to}`,
            value: sets,
          }))}
        />
        <EloChanges scope={scope} />
        <Partnerships scope={scope} />
      </div>
    </>
  );
}
