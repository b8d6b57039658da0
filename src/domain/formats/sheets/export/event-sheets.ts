// One event's results in the layout that its game's clubs use, and its table.
import { type Fixture, pointsOf } from '../../../tournaments/fixture.ts';
import { roundsOfPlayers } from '../../../tournaments/player-rounds.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import type { CsvCell } from '../csv.ts';
import { scoreField, seatField } from '../fields.ts';
import type { ResultsLayout } from '../game-sheet.ts';
import { TIE } from '../words.ts';
import type { ExportSheet } from './scope.ts';

type NameOf = (player: string) => string;

/** The importer knows only the layout's own names for tables, so any other goes by its number. */
function tableCell({ settings }: TournamentView, layout: ResultsLayout, court: number): CsvCell {
  const name = settings.placeNames?.[court - 1];
  return name !== undefined && name === layout.tableNames[court - 1] ? name : court;
}

/** A row for each game that was played. The layout has no way to say that one was forfeited. */
export function eventResultsSheet(
  view: TournamentView,
  layout: ResultsLayout,
  nameOf: NameOf,
): ExportSheet {
  const rowOf = ({ match, result, round, court }: Fixture): CsvCell[][] => {
    if (!match || result?.by !== 'play') return [];
    const cells = new Map<string, CsvCell>();
    for (const [side, players] of match.sides.entries()) {
      cells.set(scoreField(side + 1), match.scores[side] ?? null);
      for (const [seat, id] of players.entries())
        cells.set(seatField(side + 1, seat + 1), nameOf(id));
    }
    const winner = result.winner === null ? undefined : layout.sideNames[match.places.indexOf(1)];
    const own = layout.fields.map(({ id }) => cells.get(id) ?? null);
    const { name, date } = view.settings;
    return [
      [name, round, tableCell(view, layout, court), ...own, winner ?? TIE.write('tie'), date],
    ];
  };
  return [
    [
      'Event',
      'Round',
      'Table',
      ...layout.fields.map(({ id, header }) => header ?? id),
      'Winner',
      'Date',
    ],
    ...view.rounds.flatMap(({ fixtures }) => fixtures.flatMap(rowOf)),
  ];
}

/** A row for each player, best first, with their side's score in each round. */
export function eventTableSheet(view: TournamentView, nameOf: NameOf): ExportSheet {
  const hasLoners = view.context.formatOf(view.settings.options).lonerScore !== undefined;
  const roundsOf = roundsOfPlayers(view);
  return [
    [
      'Place',
      'Name',
      ...view.rounds.map(({ number }) => `Round ${number}`),
      ...['Points', 'Points against', 'Played', 'Won', 'Rests'],
      ...(hasLoners ? ['Loners'] : []),
    ],
    ...view.ranking.map(({ entrant, place, tally }) => [
      place,
      entrant.name ?? entrant.players.map(nameOf).join(' & '),
      ...roundsOf(entrant).map((seat) =>
        seat?.fixture.result?.by === 'play' ? pointsOf(seat.fixture.result, seat.side) : null,
      ),
      ...[tally.points, tally.conceded, tally.played, tally.won, tally.rests],
      ...(hasLoners ? [tally.loners] : []),
    ]),
  ];
}
