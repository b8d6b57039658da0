/** One list of games, written in each shape in which people keep a log. */

/** `sides` is [[names, score], …], with a winner. */
const first = ({ sides }) => sides.toSorted((a, b) => b[1] - a[1]);
const pair = ([names], mark = ' & ') => names.join(mark);

/** For each shape, its header and the rows of one game, which is number `at` of the log. */
export const LOG_SHAPES = {
  'sides and scores': {
    header: ['Date', 'Side 1', 'Score 1', 'Side 2', 'Score 2'],
    rows: ({ date, sides }) => [[date, ...sides.flatMap((side) => [pair(side, '+'), side[1]])]],
  },
  'both scores in one cell': {
    header: ['Date', 'Home', 'Away', 'Score'],
    rows: ({ date, sides }) => [
      [date, ...sides.map((side) => pair(side, '/')), sides.map(([, score]) => score).join('-')],
    ],
  },
  'winner and loser with scores': {
    header: ['Date', 'Winner', 'Loser', 'Winner score', 'Loser score'],
    rows: (game) => [
      [
        game.date,
        ...first(game).map((side) => pair(side, ' and ')),
        ...first(game).map(([, score]) => score),
      ],
    ],
  },
  'the loser’s score only': {
    header: ['Date', 'Winner 1', 'Winner 2', 'Loser 1', 'Loser 2', 'Loser score'],
    rows: (game) => [[game.date, ...first(game).flatMap(([names]) => names), first(game)[1][1]]],
  },
  'winner and loser alone': {
    hasScores: false,
    header: ['Date', 'Winners', 'Losers'],
    rows: (game) => [[game.date, ...first(game).map((side) => pair(side))]],
  },
  'four players and two scores': {
    header: ['Date', 'Player 1', 'Player 2', 'Player 3', 'Player 4', 'Score A', 'Score B'],
    rows: ({ date, sides }) => [
      [date, ...sides.flatMap(([names]) => names), ...sides.map(([, score]) => score)],
    ],
  },
  'lists in cells': {
    header: ['Date', 'Players', 'Scores'],
    rows: ({ date, sides }) => [
      [date, sides.map((side) => pair(side)).join(' + '), sides.map(([, n]) => n).join('+')],
    ],
  },
  'a row for each side': {
    header: ['Game', 'Date', 'Team', 'Score'],
    rows: ({ date, sides }, at) => sides.map((side) => [at + 1, date, pair(side), side[1]]),
  },
  'a row for each player': {
    header: ['Date', 'Round', 'Table', 'Player', 'Partner', 'Points'],
    rows: ({ date, sides }, at) =>
      sides.flatMap(([names, score]) =>
        [names, names.toReversed()].map((seats) => [
          ...[date, Math.floor(at / 3) + 1, (at % 3) + 1],
          ...[...seats, score],
        ]),
      ),
  },
};

/** The header and the rows, as lists of cells. */
export function logRows(shape, games) {
  const { header, rows } = LOG_SHAPES[shape];
  return [header, ...games.flatMap(rows)];
}
