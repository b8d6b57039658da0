import { round } from 'es-toolkit';
import { labelOf } from '../../../core/names.ts';
import type { SeasonRow, SeasonTable } from '../../../seasons/table.ts';
import type { CsvCell } from '../csv.ts';
import type { ExportSheet } from './scope.ts';

/** A table of events has a column for each, with the points that it gave, counted or not. */
export function seasonSheet({ name, scoring, rows, events }: SeasonTable): ExportSheet {
  const held = events.filter(({ isLeftOut, isAwaited }) => !isLeftOut && !isAwaited);
  const fromEvents = scoring.source === 'events';
  const header = fromEvents
    ? ['Events', 'Events won', ...held.map((event) => `${event.name} (${event.date})`)]
    : ['Games', 'Wins', 'Draws', 'Losses'];
  const figures = ({ played, won, drawn, results }: SeasonRow): CsvCell[] => {
    if (!fromEvents) return [played, won, drawn, played - won - drawn];
    const points = new Map(results.map((result) => [result.event, round(result.points, 2)]));
    return [played, won, ...held.map(({ id }) => points.get(id) ?? null)];
  };
  return [
    ['Season', 'Rank', 'Name', 'Points', ...header],
    ...rows.map((row) => [
      name,
      row.rank,
      labelOf(row.member),
      round(row.points, 2),
      ...figures(row),
    ]),
  ];
}
