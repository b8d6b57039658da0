import type { TableColumn } from '../../../components/DataTable.tsx';
import { PLAYER_TIE_BREAKS, type TieBreak } from '../../../domain/club/tournament-defaults.ts';
import { criteriaInForce, isPerGame, perGame } from '../../../domain/tournaments/player-tables.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import type { Standing } from '../../../domain/tournaments/standings.ts';
import type { EntrantTotals } from '../../../domain/tournaments/totals.ts';
import { formatPercent } from '../../../i18n/figures.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { tournamentTableText as t } from '../../../i18n/tournaments.ts';
import { recordText } from '../words.ts';

/** A phone has room for this many figures. */
const MOST_ON_A_PHONE = 3;

type Figure = Exclude<TieBreak, 'miniTable' | 'buchholz'>;

const isFigure = (one: TieBreak): one is Figure => one !== 'miniTable' && one !== 'buchholz';

function signed(value: number): string {
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${formatNumber(Math.abs(value))}`;
}

export function figureText(tally: EntrantTotals, figure: Figure): string {
  if (figure === 'difference') return signed(tally.points - tally.conceded);
  if (!isPerGame(figure)) return formatNumber(tally[figure]);
  const mean = perGame(tally, figure);
  if (mean === null) return '–';
  if (figure === 'winShare') return formatPercent(mean);
  const rounded = Math.round(mean * 100) / 100;
  return figure === 'meanPoints' ? formatNumber(rounded) : signed(Math.round(mean * 10) / 10);
}

export function criteriaOf({ settings, ranking }: ShownTournament): TieBreak[] {
  return criteriaInForce(
    settings,
    ranking.map(({ tally }) => tally),
  );
}

/** What its places go by, as far as that is a figure of each player's own. */
export function figuresOf(view: ShownTournament): Figure[] {
  const hasLoners = view.context.formatOf(view.settings.options).lonerScore !== undefined;
  const deciding = criteriaOf(view).filter(isFigure);
  return [...new Set([...deciding, ...(hasLoners ? (['loners'] as const) : [])])].filter(
    (one) => one !== 'loners' || hasLoners,
  );
}

/** The figures of a club night's table, or a progressive's. */
export function playerColumns(view: ShownTournament): TableColumn<Standing>[] {
  const figures = figuresOf(view);
  const isFull = figures.length >= MOST_ON_A_PHONE;
  const column = (figure: Figure, index: number): TableColumn<Standing> => ({
    label: t.columns[figure],
    kind: index === 0 ? 'strong' : index < MOST_ON_A_PHONE ? undefined : 'extra',
    cell: (row) => figureText(row, figure),
  });
  return [
    { label: t.record, kind: isFull ? 'extra' : undefined, cell: recordText },
    ...figures.map(column),
    ...(figures.includes('points') ? [] : [column('points', MOST_ON_A_PHONE)]),
  ];
}

/** For any other table: those of the players' figures that its organiser ranks by. */
export function askedColumns({ settings: { criteria } }: ShownTournament): TableColumn<Standing>[] {
  return PLAYER_TIE_BREAKS.filter((figure) => criteria.includes(figure)).map((figure) => ({
    label: t.columns[figure],
    kind: figure === criteria[0] ? 'strong' : 'extra',
    cell: (row) => figureText(row, figure),
  }));
}
