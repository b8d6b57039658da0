import { LIMITS } from '../../core/limits.ts';
import type { ImportKind } from '../../records/import-log.ts';
import type { CsvCell } from './csv.ts';
import {
  CHECK,
  CLUB_K,
  FIXTURE,
  ID,
  LOG_CELLS,
  logField,
  memberField,
  PLAYER_IDS,
  placeField,
  type SheetField,
  scoreField,
  seatField,
  seedField,
  setsField,
  sideField,
  upTo,
} from './fields.ts';
import type { ResultsLayout, SheetGame } from './game-sheet.ts';

/** A kind of file, and the columns that it can have. */
export interface SheetLayout {
  /** The kind, or for a game's own layout that game's id. */
  id: string;
  kind: ImportKind;
  fields: readonly SheetField[];
  /** One field of each list has to have a column. */
  needs: readonly (readonly string[])[];
  template: readonly CsvCell[][];
  own?: ResultsLayout & { game: SheetGame };
}

const field = (id: string, aliases?: string): SheetField => ({ id, aliases });

const PERSON =
  'player|player name|full name|last name|surname|member|nimi|sukunimi|pelaaja|nom|joueur|spieler|nachname|名前|氏名|選手名';
const TEAM = 'team|pair|joukkue|équipe|mannschaft|チーム';
const SCORE = 'score|points|pts|pisteet|punkte|得点|点数';
const CONTEST =
  'event|tournament|event name|tournament name|turnaus|kilpailu|tournoi|turnier|大会|大会名';

const FIRST_NAME = field('First name', 'given name|etunimi|prénom|vorname');
const DATE = field(
  'Date',
  'day|played|match date|game date|played at|start date|date time|päivä|päivämäärä|pvm|datum|日付',
);
const GAME = field('Game', 'peli|laji|jeu|spiel|種目');
const STATUS = field('Status', 'tila|statut');
const RATED = field('Rated');
const EVENT = field('Event', CONTEST);

const combined = (firsts: string, seconds: string): string =>
  firsts
    .split('|')
    .flatMap((first) => seconds.split('|').map((second) => `${first} ${second}`))
    .join('|');

function sideFields(side: number): SheetField[] {
  const marks = `${side}|${String.fromCharCode(96 + side)}`;
  const usual = ['|home', '|away'][side - 1] ?? '';
  const names = combined(`side|${TEAM}`, marks) + usual;
  const people = combined('player|name|pelaaja|joueur|spieler|選手', marks);
  const figure = (words: string): string =>
    `${combined(words, marks)}|${combined(`${names}|player ${side}`, words)}`;
  return [
    field(sideField(side), `${names}|${people}`),
    field(scoreField(side), figure(SCORE)),
    field(setsField(side)),
    field(placeField(side), figure('place|rank|sija')),
    ...upTo(LIMITS.playersPerSide).map((seat) =>
      field(seatField(side, seat), `team ${side} player ${seat}`),
    ),
  ];
}

const MATCH_FIELDS = [
  EVENT,
  field('Round', 'rnd|kierros|tour|ronde|runde|回戦'),
  field('Table', 'court|pöytä|kenttä|terrain|tisch|feld|コート'),
  field('Winner', 'voittaja|vainqueur|gagnant|sieger|gewinner|勝者'),
  DATE,
  field('Time', 'aika|klo|heure|uhrzeit|時刻'),
  RATED,
];

function ownLayout(game: SheetGame, results: ResultsLayout): SheetLayout {
  return {
    id: game.id,
    kind: 'matches',
    fields: [...results.fields, ...MATCH_FIELDS],
    needs: results.fields.map(({ id }) => [id]),
    template: results.template,
    own: { ...results, game },
  };
}

/** Of two that suit a header equally well, the earlier is taken. */
export function layoutsFor(games: readonly SheetGame[]): SheetLayout[] {
  const title = games[0]?.title ?? '';
  const general = (
    kind: ImportKind,
    fields: SheetField[],
    needs: string[][],
    template: CsvCell[][],
  ): SheetLayout => ({
    id: kind,
    kind,
    fields,
    needs,
    template,
  });
  return [
    general(
      'players',
      [
        field('Name', `players|names|${PERSON}`),
        FIRST_NAME,
        STATUS,
        field('Member since', 'joined|since'),
        field('Starting rating', 'start rating|starting elo|initial rating'),
        field('Rating', 'elo|elo rating'),
        GAME,
        field('Games'),
        field('Rated games'),
        ...games.map((game) => field(seedField(game.title))),
        field(CLUB_K),
        field(ID),
      ],
      [['Name', 'First name']],
      [
        ['Name', 'Starting rating'],
        ['Aino Virtanen', 1100],
        ['Chloé Martin', null],
      ],
    ),
    general(
      'tournaments',
      [
        field('Name', `${CONTEST}|nimi|nom|名前`),
        DATE,
        GAME,
        field('Format', 'system|muoto|formule|形式'),
        STATUS,
        field('Rounds'),
        field('Courts', 'tables'),
        RATED,
        field('Entrants', 'participants'),
        ...[ID, PLAYER_IDS, ...upTo(LOG_CELLS).map(logField)].map((id) => field(id)),
      ],
      [['Name'], ['Format']],
      [
        ['Name', 'Date', 'Game', 'Format', 'Status', 'Entrants'],
        ['Spring cup', '2026-05-09', title, 'Round robin', 'Planned', 'Aino; Ben; Chloé'],
      ],
    ),
    general(
      'entrants',
      [
        field('Name', `entrant|entrants|participant|players|${PERSON}`),
        FIRST_NAME,
        field('Team', `team name|${TEAM}`),
        field('Seed', 'seeding'),
        EVENT,
        ...upTo(LIMITS.playersPerSide).map((seat) =>
          field(memberField(seat), combined('member|name|pelaaja|joueur|選手', `${seat}`)),
        ),
      ],
      [['Name', memberField(1), 'First name']],
      [
        ['Seed', 'Team', 'Player 1', 'Player 2'],
        [1, 'Pinheads', 'Aino', 'Ben'],
        [2, null, 'Chloé', 'Dai'],
      ],
    ),
    general(
      'matches',
      [
        GAME,
        ...MATCH_FIELDS,
        ...upTo(LIMITS.maxSides).flatMap(sideFields),
        ...['Forfeit', 'Void', ID, PLAYER_IDS, FIXTURE, CHECK].map((id) => field(id)),
      ],
      [1, 2].flatMap((side) => [
        [sideField(side), seatField(side, 1)],
        [scoreField(side), setsField(side)],
      ]),
      [
        ['Date', 'Game', 'Side 1', 'Score 1', 'Side 2', 'Score 2', 'Side 3', 'Score 3'],
        ['2026-05-09', title, 'Aino', 50, 'Ben', 38, 'Chloé', 25],
        ['2026-05-09', title, 'Aino & Ben', 44, 'Chloé & Dai', 50, null, null],
      ],
    ),
    ...games.flatMap((game) => (game.sheet?.results ? ownLayout(game, game.sheet.results) : [])),
  ];
}
