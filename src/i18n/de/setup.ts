import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../setup.ts';

export const setupText: typeof english.setupText = {
  title: 'Spiel einrichten',
  game: 'Spiel',
  done: 'Fertig',
  unrated: 'ungewertet',
  noSuchGame: 'Der Link nennt ein Spiel, das es in dieser Version nicht gibt.',
  noSuchRules: 'Der Link nennt Regeln, die es in dieser Version nicht gibt.',
  against: ' gegen ',
  playInTeams: 'In Teams spielen',
  teamsHelp: `Je 1 bis ${LIMITS.playersPerSide} Spieler. Teile sie unter der Spielerliste ein.`,
  teams: 'Teams',
  team: (number: number): string => `Team ${number}`,
  teamOf: (player: string): string => `Team von ${player}`,
  teamCount: 'Anzahl der Teams',
  teamsCounted: (count: number): string => plural(count, { one: '# Team', other: '# Teams' }),
  draw: 'Auslosen',
  throws: (place: number): string => (place === 1 ? 'Beginnt' : `An ${place}. Stelle`),
  emptyTeam: 'Noch niemand',
  needTwoTeams: 'Verteile die Spieler auf mindestens zwei Teams.',
  teamTooLarge: `Ein Team darf höchstens ${LIMITS.playersPerSide} Spieler haben. Füge ein Team hinzu oder verschiebe jemanden.`,
  tooManySides: `Einzeln können höchstens ${LIMITS.maxSides} spielen. Entferne einige oder spielt in Teams.`,
  discarded: 'Nichts wurde geändert, da ohne „Fertig“ geschlossen wurde.',
  replaced: 'Die bisherige Einrichtung wurde ersetzt.',
  dealtAgain: 'Die Teams wurden neu eingeteilt.',
};
