import type { JSX } from 'preact';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Section } from '../../../components/Page.tsx';
import type { League } from '../../../domain/tournaments/draw.ts';
import { isAnnulled } from '../../../domain/tournaments/endings/annulling.ts';
import { rowsByTier } from '../../../domain/tournaments/group-knockout.ts';
import { finalistsIn } from '../../../domain/tournaments/heats/finals.ts';
import { isPlayerTable } from '../../../domain/tournaments/player-tables.ts';
import { hasTwoStages } from '../../../domain/tournaments/settings.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import type { Standing } from '../../../domain/tournaments/standings.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import type { Placing } from '../../../domain/tournaments/view.ts';
import { bracketText } from '../../../i18n/brackets.ts';
import { endingText } from '../../../i18n/endings.ts';
import { formatChange } from '../../../i18n/figures.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { heatText } from '../../../i18n/heats.ts';
import { nightText, progressiveText } from '../../../i18n/night.ts';
import { tournamentTableText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { entrantFaces } from '../faces.ts';
import type { ShownProps, ShownScope } from '../scope.ts';
import { entrantName, joined, recordText } from '../words.ts';
import { askedColumns, criteriaOf, playerColumns } from './player-columns.ts';

function nameCell(
  { club, view }: ShownScope,
  entrant: Entrant,
  note: string | null = null,
): JSX.Element {
  // Everybody leaves a club night in the end.
  const gone =
    view.settings.format === 'clubNight'
      ? view.status === 'running' && nightText.left
      : tournamentText.withdrew;
  const small = joined(
    entrant.withdrawal && gone,
    isAnnulled(entrant) && endingText.annulled,
    note,
  );
  return (
    <span class="tournament-name">
      <Faces people={entrantFaces(club, entrant)} />
      <span class="min-w-0">
        <bdi>{entrantName(club, entrant)}</bdi> {small && <small>{small}</small>}
      </span>
    </span>
  );
}

function placeCell(place: number, filled: boolean, meaning = ''): JSX.Element {
  return (
    <span class="tournament-place" data-filled={filled || undefined}>
      {place}
      {filled && meaning && <span class="sr-only"> {meaning}</span>}
    </span>
  );
}

function ringedPlace(place: number): JSX.Element {
  return (
    <span class="tournament-place" data-ringed>
      {place}
      <span class="sr-only"> {bracketText.toLower}</span>
    </span>
  );
}

function hasLowerBracket({ knockout }: ShownTournament): boolean {
  return (knockout?.fixtures ?? []).some(({ stage }) => 'tier' in stage && stage.tier);
}

export function leagueName({ settings }: ShownTournament, group: number): string {
  return settings.format === 'groups' ? tournamentText.group(group) : t.standings;
}

/** Whether the best of its tables go on to finals. */
function leadsOn({ settings, knockout }: ShownTournament): boolean {
  return hasTwoStages(settings.format) && knockout !== null;
}

/** In heats, the match points are the heats won. */
function isHeatsWon({ settings }: ShownTournament, criterion: Standing['decidedBy']): boolean {
  return settings.format === 'heats' && criterion === 'matchPoints';
}

/** What gave a row its place, where its figures do not show it. */
function noteOf(view: ShownTournament, { decidedBy, credit }: Standing): string {
  const reasons = { ...t.decidedBy, ...endingText.decidedBy };
  return joined(
    credit !== undefined && endingText.credit(`+${formatNumber(credit)}`),
    decidedBy && (isHeatsWon(view, decidedBy) ? heatText.onWon : reasons[decidedBy]),
  );
}

function standingColumns(scope: ShownScope, { standings }: League): TableColumn<Standing>[] {
  const { view } = scope;
  const { settings, context, champion } = view;
  const { criteria, format, options } = settings;
  const isHeats = format === 'heats';
  const hasBuchholz = criteria.includes('buchholz');
  const hasBest = criteria.includes('best');
  const hasSets = context.formatOf(options).sets > 1;
  const { upper, lower } = rowsByTier(standings, {
    advance: isHeats ? finalistsIn(view) : settings.advance,
    lower: hasLowerBracket(view) ? settings.lower : 0,
  });
  const figure = (
    criterion: keyof typeof t.columns,
    cell: (row: Standing) => string,
  ): TableColumn<Standing> => ({
    label: isHeatsWon(view, criterion) ? heatText.wonShort : t.columns[criterion],
    kind: criterion === criteria[0] ? 'strong' : criteria.includes(criterion) ? undefined : 'extra',
    cell,
  });
  const who: TableColumn<Standing>[] = [
    {
      label: t.place,
      kind: 'place',
      cell: (row) => {
        if (!leadsOn(view)) return placeCell(row.place, row.entrant === champion);
        if (lower.includes(row)) return ringedPlace(row.place);
        return placeCell(row.place, upper.includes(row), t.through);
      },
    },
    {
      label: t.name,
      kind: 'name',
      cell: (row) => nameCell(scope, row.entrant, noteOf(view, row)),
    },
  ];
  if (isPlayerTable(settings)) return [...who, ...playerColumns(view)];
  return [
    ...who,
    // A phone has room for three figures.
    {
      label: t.record,
      kind: hasBuchholz || hasSets || hasBest ? 'extra' : undefined,
      cell: recordText,
    },
    figure('matchPoints', (row) => formatNumber(row.matchPoints)),
    ...(hasBuchholz ? [figure('buchholz', (row) => formatNumber(row.buchholz))] : []),
    ...(hasSets ? [figure('sets', (row) => String(row.sets))] : []),
    figure('points', (row) => String(row.points)),
    ...(hasBest ? [figure('best', (row) => String(row.best))] : []),
    ...askedColumns(view),
    figure('difference', (row) => formatChange(row.points - row.conceded)),
  ];
}

interface LeagueProps extends ShownProps {
  league: League;
  label: string;
  /** Some of its rows, in place of all. */
  rows?: readonly Standing[];
}

export function LeagueTable({
  scope,
  league,
  label,
  rows = league.standings,
}: LeagueProps): JSX.Element {
  return (
    <DataTable
      label={label}
      columns={standingColumns(scope, league)}
      rows={rows}
      rowKey={({ entrant }) => entrant.id}
    />
  );
}

export function Standings({ scope }: ShownProps): JSX.Element {
  const { view } = scope;
  const criteria = criteriaOf(view);
  // In matches of one set, the sets won are the matches won.
  const hasSets = view.context.formatOf(view.settings.options).sets > 1;
  const deciding = criteria.filter(
    (one) => one !== 'sets' || hasSets || criteria[0] !== 'matchPoints',
  );
  const order = t.order(
    [...deciding, 'seed' as const].map((one) =>
      isHeatsWon(view, one) ? heatText.won : tournamentText.criteria[one],
    ),
  );
  const hasRests =
    !isPlayerTable(view.settings) && view.ranking.some(({ tally }) => tally.rests > 0);
  const isPerRound =
    criteria.includes('meanPoints') && !view.settings.criteria.includes('meanPoints');
  return (
    <div class="flex min-w-0 flex-col gap-2">
      <div class="tournament-tables">
        {view.leagues.map((league, group) => (
          <Section key={group} title={leagueName(view, group)}>
            <LeagueTable scope={scope} league={league} label={leagueName(view, group)} />
          </Section>
        ))}
      </div>
      <p class="text-muted text-sm">
        {order} {leadsOn(view) && t.throughHelp} {hasLowerBracket(view) && bracketText.lowerHelp}{' '}
        {hasRests && t.restHelp} {isPerRound && progressiveText.unequalRests}
      </p>
    </div>
  );
}

export function RankingTable({
  scope,
  rows,
}: ShownProps & { rows: readonly Placing[] }): JSX.Element {
  const columns: TableColumn<Placing>[] = [
    {
      label: t.place,
      kind: 'place',
      cell: (row) => placeCell(row.place, row.entrant === scope.view.champion),
    },
    { label: t.name, kind: 'name', cell: ({ entrant }) => nameCell(scope, entrant) },
    { label: t.record, kind: 'strong', cell: ({ tally }) => recordText(tally) },
    { label: t.columns.points, cell: ({ tally }) => tally.points },
  ];
  return (
    <DataTable
      label={t.finalRanking}
      columns={columns}
      rows={rows}
      rowKey={({ entrant }) => entrant.id}
    />
  );
}

export function FinalRanking({ scope }: ShownProps): JSX.Element {
  return (
    <Section title={t.finalRanking}>
      <RankingTable scope={scope} rows={scope.view.ranking} />
    </Section>
  );
}
