import { LIMITS } from '../../core/limits.ts';
import {
  CLUB_K,
  CLUB_START,
  ID,
  LOG_CELLS,
  logField,
  memberField,
  PLAYER_IDS,
  seedField,
  upTo,
} from './fields.ts';
import type { SheetGame } from './game-sheet.ts';
import {
  CONTEST,
  combined,
  DATE,
  EVENT,
  field,
  GAME,
  PARTNER,
  PEOPLE,
  PERSON,
  RATED,
  TEAM,
  TEAMS,
} from './header-words.ts';
import { ownLayout, shapeLayouts } from './result-layouts.ts';
import type { SheetLayout } from './sheet-layout.ts';

const FIRST_NAME = field('First name', 'given name|etunimi|prénom|vorname');
const STATUS = field('Status', 'tila|statut');

function playersLayout(games: readonly SheetGame[]): SheetLayout {
  return {
    id: 'players',
    kind: 'players',
    fields: [
      field('Name', `members|${PEOPLE}|${PERSON}`),
      FIRST_NAME,
      STATUS,
      field('Member since', 'joined|since'),
      field('Starting rating', 'start rating|starting elo|initial rating'),
      field('Rating', 'elo|elo rating'),
      GAME,
      field('Games'),
      field('Rated games'),
      ...games.map((game) => field(seedField(game.title))),
      ...[CLUB_K, CLUB_START, ID].map((id) => field(id)),
    ],
    needs: [['Name', 'First name']],
    template: [
      ['Name', 'Starting rating'],
      ['Aino Virtanen', 1100],
      ['Chloé Martin', null],
    ],
  };
}

function tournamentsLayout(title: string): SheetLayout {
  return {
    id: 'tournaments',
    kind: 'tournaments',
    fields: [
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
    needs: [['Name'], ['Format']],
    template: [
      ['Name', 'Date', 'Game', 'Format', 'Status', 'Entrants'],
      ['Spring cup', '2026-05-09', title, 'Round robin', 'Planned', 'Aino; Ben; Chloé'],
    ],
  };
}

export const ENTRANTS: SheetLayout = {
  id: 'entrants',
  kind: 'entrants',
  fields: [
    field('Name', `entrant|entrants|participant|osallistuja|${PEOPLE}|${PERSON}`),
    FIRST_NAME,
    field('Team', `team name|${TEAM}|${TEAMS}`),
    field('Seed', 'seeding'),
    EVENT,
    ...upTo(LIMITS.playersPerSide).map((seat) => {
      const numbered = combined('member|name|pelaaja|joueur|spieler|選手', `${seat}`);
      return field(memberField(seat), seat === 2 ? `${numbered}|${PARTNER}` : numbered);
    }),
  ],
  needs: [['Name', memberField(1), 'First name', 'Team']],
  template: [
    ['Seed', 'Team', 'Player 1', 'Player 2'],
    [1, 'Pinheads', 'Aino', 'Ben'],
    [2, null, 'Chloé', 'Dai'],
  ],
};

/** Of two that suit a header equally well, the earlier is taken. */
export function layoutsFor(games: readonly SheetGame[]): SheetLayout[] {
  const title = games[0]?.title ?? '';
  return [
    playersLayout(games),
    tournamentsLayout(title),
    ENTRANTS,
    ...games.flatMap((game) => (game.sheet?.results ? ownLayout(game, game.sheet.results) : [])),
    ...shapeLayouts(title),
  ];
}
