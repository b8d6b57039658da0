import type * as english from '../club-profile.ts';
import { formatNumber, plural } from '../format.ts';

export const profileText: typeof english.profileText = {
  missing: 'Profil introuvable',
  missingHelp: 'Ce profil n’existe pas dans le club de cet appareil.',
  since: (date: string): string => `Membre depuis le ${date}`,
  manage: 'Gérer',
  overLast: (count: number): string =>
    plural(count, {
      one: 'à la dernière partie classée',
      other: 'sur les # dernières parties classées',
    }),
  wins: (count: number): string => plural(count, { one: '# victoire', other: '# victoires' }),
  ofThemRated: (count: number): string => plural(count, { one: '# classée', other: '# classées' }),
  outOf: (count: number): string => `sur ${formatNumber(count)}`,
  rating: 'Cote',
  chart: (from: string, to: string, games: string): string => `Elo de ${from} à ${to} en ${games}`,
  history: 'Cote après chaque partie',
  figures: (game: string): string => `Statistiques ${game}`,
  figuresHelp: 'D’après les parties terminées saisies coup par coup.',
  partners: 'Partenaires',
  partner: 'Partenaire',
  noPartners: 'Les partenaires apparaissent après une partie en équipes.',
  rivals: 'Face-à-face',
  opponent: 'Adversaire',
  ahead: 'Devant',
  level: 'Nul',
  behind: 'Derrière',
  recent: 'Parties récentes',
  won: 'Victoire',
  drew: 'Égalité',
  lost: 'Défaite',
  placed: (place: number, sides: number): string =>
    `${place}${place === 1 ? 're' : 'e'} place sur ${sides}`,
  played: 'Partie jouée',
  withPartners: (result: string, partners: string): string => `${result} avec ${partners}`,
};
