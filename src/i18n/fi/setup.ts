import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../setup.ts';

export const setupText: typeof english.setupText = {
  title: 'Pelin asetukset',
  game: 'Peli',
  done: 'Valmis',
  unrated: 'ei Eloa',
  noSuchGame: 'Linkin peliä ei ole tässä versiossa.',
  noSuchRules: 'Linkin sääntöjä ei ole tässä versiossa.',
  against: ' vs. ',
  playInTeams: 'Pelaa joukkueina',
  teamsHelp: `1–${LIMITS.playersPerSide} pelaajaa joukkueessa. Jaa joukkueet pelaajalistan alla.`,
  teams: 'Joukkueet',
  team: (number: number): string => `Joukkue ${number}`,
  teamOf: (player: string): string => `Joukkue, jossa ${player} pelaa`,
  teamCount: 'Joukkueiden määrä',
  teamsCounted: (count: number): string => `${count} joukkuetta`,
  draw: 'Arvo joukkueet',
  throws: (place: number): string => (place === 1 ? 'Aloittaa' : `${place}. vuorossa`),
  emptyTeam: 'Ei vielä ketään',
  needTwoTeams: 'Jaa pelaajat vähintään kahteen joukkueeseen.',
  teamTooLarge: `Joukkueessa voi olla enintään ${LIMITS.playersPerSide} pelaajaa. Lisää joukkue tai siirrä joku.`,
  tooManySides: `Yksilöpeliin mahtuu enintään ${LIMITS.maxSides} pelaajaa. Poista osa tai pelaa joukkueina.`,
  discarded: 'Mitään ei muutettu, koska et painanut Valmis.',
  replaced: 'Aiemmat asetukset korvattiin.',
  dealtAgain: 'Joukkueet jaettiin uudelleen.',
};
