// The shapes in which people log results.
import { LIMITS } from '../../core/limits.ts';
import type { CsvCell } from './csv.ts';
import {
  CHECK,
  FIXTURE,
  ID,
  LONERS,
  memberField,
  PLAYER_IDS,
  placeField,
  RESULT_CELL,
  SCORES,
  SET_FIELDS,
  type SheetField,
  scoreField,
  seatField,
  setsField,
  sideField,
  upTo,
} from './fields.ts';
import type { ResultsLayout, SheetGame } from './game-sheet.ts';
import {
  combined,
  DATE,
  EVENT,
  eitherOrder,
  field,
  GAME,
  LOSERS,
  PARTNER,
  PEOPLE,
  PERSON,
  PLACE,
  PLAYER,
  RATED,
  RESULT,
  SCORE,
  TEAM,
  TEAMS,
  WINNER,
  WINNERS,
} from './header-words.ts';
import type { Shape, SheetLayout } from './sheet-layout.ts';

/** What the two sides of a match are called where they have no numbers. */
const ENDS = [
  'home|red|white|left|koti|domicile|heim|rot|rouge|ホーム',
  'away|visitor|guest|blue|black|right|vieras|extérieur|gast|blau|bleu|アウェイ',
];
/** Table football names a pair's players by their places. */
const POSITIONS = ['offense|offence|attack|attacker|front', 'defense|defence|defender|back'];

/** Further on, "Players" would be Player S. */
const LETTERS = 'abcdefgh';

/** "1", "A" or "one". */
function marksOf(number: number): string {
  const word = ['one', 'two', 'three', 'four'][number - 1];
  return [number, LETTERS[number - 1], word].filter(Boolean).join('|');
}

/** "Player 1", "Player A" or "P1". */
const playerNames = (number: number): string => `${combined(PLAYER, marksOf(number))}|p ${number}`;

/** "Team 1", "Team A", "Home", "Home team". */
function teamNames(side: number): string {
  const [numbered, end] = [`${combined(`side|${TEAM}`, marksOf(side))}|t ${side}`, ENDS[side - 1]];
  return end ? `${numbered}|${end}|${eitherOrder(end, `side|${TEAM}`)}` : numbered;
}

/** The headers for one player of the team that is called by any of `team`. */
function seatNames(team: string, seat: number): string {
  const position = POSITIONS[seat - 1];
  const own = combined(team, playerNames(seat));
  return position ? `${own}|${eitherOrder(team, position)}` : own;
}

function seatFields(side: number): SheetField[] {
  const end = ENDS[side - 1];
  return upTo(LIMITS.playersPerSide).map((seat) => {
    if (!end) return field(seatField(side, seat), `team ${side} player ${seat}`);
    const names = [
      seatNames(teamNames(side), seat),
      combined(
        `${end}|${combined(`${TEAM}|player`, `${LETTERS[side - 1]}`)}|${LETTERS[side - 1]}`,
        `${seat}`,
      ),
      combined(`${TEAM}|player`, `${side}${LETTERS[seat - 1]}`),
      combined(`player ${seat}`, teamNames(side)),
    ];
    return field(seatField(side, seat), names.join('|'));
  });
}

function sideNames(side: number): string {
  const end = ENDS[side - 1];
  const people = playerNames(side);
  if (!end) return `${teamNames(side)}|${people}`;
  const all = `${teamNames(side)}|${people}|${eitherOrder(end, 'player|name')}`;
  return `${all}|${combined(all, 'name|players')}`;
}

/** "Score 1", "Team 1 score", "Score home". */
function figureNames(words: string, side: number, owners: string): string {
  return `${combined(words, marksOf(side))}|${eitherOrder(owners, words)}`;
}

function sideFields(side: number): SheetField[] {
  const owners = `${teamNames(side)}|${playerNames(side)}`;
  const short = side <= 2 ? `|s ${side}|${LETTERS[side - 1]} score` : '';
  return [
    field(sideField(side), sideNames(side)),
    field(scoreField(side), figureNames(SCORE, side, owners) + short),
    field(setsField(side)),
    field(placeField(side), figureNames(PLACE, side, owners)),
    ...seatFields(side),
  ];
}

const WINNER_CELL = field('Winner', `${WINNER}|winners|winning team|won by`);

const OCCASION = [
  EVENT,
  field('Round', 'rnd|round number|kierros|tour|ronde|runde|回戦|ラウンド'),
  field('Table', 'court|table number|pöytä|kenttä|terrain|tisch|feld|コート|テーブル'),
  DATE,
  field('Time', 'aika|klo|heure|uhrzeit|時刻'),
  RATED,
];

const SCORE_CELLS = [
  field(SCORES, `${SCORE}|final score|set scores`),
  field(RESULT_CELL, RESULT),
  ...SET_FIELDS.map((id, at) => field(id, combined('game|erä|manche|satz|セット', `${at + 1}`))),
];
const IN_ONE_CELL = [SCORES, RESULT_CELL, ...SET_FIELDS];

const ORDINALS = ['1st|first', '2nd|second|runner up', '3rd|third'];

/** The first side is the winner and the second the loser, or they stand in the order of places. */
function placedFields(side: number): SheetField[] {
  const ordinal = ORDINALS[side - 1] ?? `${side}th`;
  const places = `${ordinal}|${combined(ordinal, 'place')}`;
  const called = [WINNERS, LOSERS][side - 1];
  const header = ['Winner', 'Loser'][side - 1] ?? ordinal.split('|')[0];
  const names = called ? `${called}|${combined(called, 'name|player|team|s')}|${places}` : places;
  const seats = upTo(called ? LIMITS.playersPerSide : 0).map((seat) => {
    // WO and WD are the winners' offence and defence.
    const marks = [seat, ...(['a|one|o', 'b|two|d'][seat - 1]?.split('|') ?? [])].join('|');
    const own = `${combined(called ?? '', marks)}|${seatNames(called ?? '', seat)}`;
    return field(seatField(side, seat), own, `${header} ${seat}`);
  });
  return [
    field(sideField(side), names, header),
    field(
      scoreField(side),
      `${eitherOrder(names, SCORE)}|${combined(SCORE, `(of|du|des) (${names}) (s|)`)}|${combined(names, `の (${SCORE})`)}|${combined(SCORE, `${side}`)}`,
      `${header} score`,
    ),
    ...seats,
  ];
}

const OPPONENT = 'opponent|opponents|opp|versus|vs|vastustaja|adversaire|gegner|対戦相手|相手';
const MATCH = 'match|game|ottelu|peli|partie|spiel|試合|ゲーム';

const ROW_FIELDS = [
  field('Match', `${combined(MATCH, 'id|no|number|num|nr|nro|番号')}|ottelu|partie|試合|ゲーム`),
  field('Group', 'heat|pool|division|lane|board|lohko|poule|groupe|gruppe|組'),
  field('Week', 'wk|night|session|viikko|semaine|woche|週'),
  field(sideField(1), `name|${PERSON}|${PEOPLE}`, 'Player'),
  field('Partner', PARTNER),
  field('Team', `side|team name|${TEAM}`),
  field(scoreField(1), `${SCORE}|final score|total|${combined(SCORE, 'for')}|my score`, 'Score'),
  field(placeField(1), `${PLACE}|position|ranking|sijoitus|classement|rang|platz|順位`, 'Place'),
  field(RESULT_CELL, `${RESULT}|${WINNER}|won|win|is winner|w/l|win/loss|voitto|victoire|sieg`),
  field(sideField(2), `${OPPONENT}|${combined(OPPONENT, '1|name')}`, 'Opponent'),
  field('Opponent 2', combined(OPPONENT, `2|${PARTNER}`)),
  field(
    scoreField(2),
    `${eitherOrder(OPPONENT, SCORE)}|${combined(SCORE, 'against')}|against|their score`,
    'Opponent score',
  ),
  field(SCORES),
  field('Set', 'set number|set no|erä|manche|satz|セット'),
];

/** Of two that suit a header equally well, the earlier is taken. */
export function shapeLayouts(title: string): SheetLayout[] {
  const shaped = (
    shape: Shape,
    fields: SheetField[],
    needs: string[][],
    template?: CsvCell[][],
  ): SheetLayout => ({
    id: shape,
    kind: 'matches',
    shape,
    fields: [GAME, ...OCCASION, ...fields],
    needs,
    template,
  });
  const sides = upTo(LIMITS.maxSides).flatMap(sideFields);
  const named = (side: number): string[] => [sideField(side), seatField(side, 1)];
  const scored = (side: number): string[] => [scoreField(side), setsField(side), placeField(side)];
  const seats = upTo(2 * LIMITS.playersPerSide).map((seat) =>
    field(memberField(seat), `${playerNames(seat)}|seat ${seat}`),
  );
  const teams = upTo(LIMITS.playersPerSide).flatMap((side) => [
    field(sideField(side), teamNames(side), `Team ${side}`),
    field(scoreField(side), `${figureNames(SCORE, side, teamNames(side))}|s ${side}`),
  ]);
  return [
    shaped(
      'matches',
      [
        WINNER_CELL,
        ...sides,
        ...['Forfeit', 'Void', ID, PLAYER_IDS, FIXTURE, LONERS, CHECK].map((id) => field(id)),
      ],
      [1, 2].flatMap((side) => [named(side), [...scored(side), 'Winner']]),
      [
        ['Date', 'Game', 'Side 1', 'Score 1', 'Side 2', 'Score 2', 'Side 3', 'Score 3'],
        ['2026-05-09', title, 'Aino', 50, 'Ben', 38, 'Chloé', 25],
        ['2026-05-09', title, 'Aino & Ben', 44, 'Chloé & Dai', 50, null, null],
      ],
    ),
    shaped(
      'scoreCell',
      [...SCORE_CELLS, WINNER_CELL, ...sides.filter(({ id }) => id.startsWith('Side'))],
      [named(1), named(2), IN_ONE_CELL],
    ),
    shaped(
      'winners',
      [
        ...upTo(LIMITS.maxSides).flatMap(placedFields),
        ...SCORE_CELLS,
        field('Draw', 'tie|tied|is draw|tasapeli|nul|unentschieden|引き分け'),
      ],
      [named(1), named(2)],
    ),
    shaped(
      'seats',
      [...seats, ...teams, ...SCORE_CELLS, WINNER_CELL],
      [
        ...upTo(4).map((seat) => [memberField(seat)]),
        ...[1, 2].map((side) => [scoreField(side), ...IN_ONE_CELL, 'Winner']),
      ],
    ),
    shaped(
      'lists',
      [
        field(
          'Players',
          `${PEOPLE}|${TEAMS}|sides|name|${PERSON}|match|matchup|ottelu|partie|対戦`,
        ),
        ...SCORE_CELLS,
        WINNER_CELL,
      ],
      [['Players'], [...IN_ONE_CELL, 'Winner']],
    ),
    shaped('rows', ROW_FIELDS, [
      ['Match', 'Table', 'Round', 'Week', 'Date', 'Time', sideField(2)],
      [sideField(1), 'Team'],
      [scoreField(1), placeField(1), RESULT_CELL, SCORES],
    ]),
    // Its headers are names, so only the cells can say which columns are scores.
    shaped(
      'grid',
      [
        WINNER_CELL,
        ...upTo(LIMITS.maxSides).map((side) =>
          field(scoreField(side), undefined, `Player ${side}’s score`),
        ),
      ],
      [[scoreField(1)], [scoreField(2)]],
    ),
  ];
}

export function ownLayout(game: SheetGame, results: ResultsLayout): SheetLayout {
  return {
    id: game.id,
    kind: 'matches',
    fields: [...results.fields, WINNER_CELL, ...OCCASION],
    needs: results.fields.map(({ id }) => [id]),
    template: results.template,
    own: { ...results, game },
  };
}
