import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../match.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `Joueur ${side + 1}`,
  formerMember: (name: string): string => `${name} (supprimé)`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `Équipe ${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score} (${detail})`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `Partie en ${points}`,
  headStart: (points: number): string => `Avance de ${points}`,
  typedIn: 'Résultat seul',
  overridden: (length: string): string => `${length} · résultat modifié`,
  editResult: 'Modifier le résultat',
  computer: 'Ordinateur',
  forfeited: 'Forfait',
  unrated: 'Amicale',
  rated: 'Partie classée',
  ratedHelp: 'Elle compte pour les cotes du club. Sinon, elle est amicale.',
  teamName: (team: number): string => `Nom de l’équipe ${team}`,
  teamNameProblems: {
    tooLong: `Un nom d’équipe compte au plus ${LIMITS.nameLength} caractères.`,
    duplicate: 'Deux équipes portent le même nom.',
  },
  wins: (name: string): string => `Victoire pour ${name}`,
  draw: 'Égalité',
  abandoned: 'Abandonnée',
  voidMatch: 'Match invalidé',
  rulings: {
    void: 'Invalidé dans son tournoi : non classé, ne compte pas',
    undecided: 'Ne compte pas dans son tournoi pour l’instant',
  },
  live: 'En cours',
  continue: 'Continuer',
  inProgress: 'Partie en cours',
  liveGames: 'Parties en cours',
  popularGames: 'Parties les plus vues',
  recentGames: 'Mes parties récentes',
  replay: 'Revoir',
  replays: (count: number): string => plural(count, { one: '# vue', other: '# vues' }),
  share: 'Partager',
  reloadToShare:
    'Impossible de charger le partage. Rechargez Fifty et réessayez\u00a0; votre partie est gardée.',
  pasteLink: 'Coller un lien partagé',
  finalPlaces: 'Classement final',
  place: (place: number): string => `${place}.`,
  corrected: 'Corrigé',
  struck: 'Rayé',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprise',
  absent: {
    missing: {
      title: 'Partie introuvable',
      help: 'Cette partie n’est pas sur cet appareil. Les parties restent sur le téléphone et dans le navigateur où elles ont été saisies.',
    },
    damaged: {
      title: 'Cette partie est endommagée',
      help: 'Ses données sont illisibles. Elles ont été mises de côté, et vous pouvez les télécharger dans Réglages.',
    },
    newer: {
      title: 'Cette partie demande une mise à jour',
      help: 'Enregistrée par une version plus récente, elle est restée intacte. Mettez Fifty à jour pour l’ouvrir.',
    },
    unavailable: {
      title: 'Impossible de lire cette partie',
      help: 'Le stockage ne répond pas. Fifty réessaie\u00a0; recharger peut aider.',
    },
  },
  someNewer:
    'Une partie vient d’une version plus récente de Fifty. Elle est intacte\u00a0; faites la mise à jour pour la voir.',
  someUnavailable: 'Certaines parties n’ont pas pu être lues, car le stockage ne répond pas.',
  deleted: 'Partie supprimée',
  deletedHelp: 'Elle ne compte plus nulle part.',
  bringBack: 'La rétablir',
  refusals: {
    over: 'La partie est finie. Touchez «\u00a0Défaire\u00a0» pour continuer.',
    tooManyEntries: `Une partie contient au plus ${formatNumber(LIMITS.entries)} saisies.`,
    nothingToUndo: 'Il n’y a rien à défaire.',
    nothingToRedo: 'Il n’y a rien à refaire.',
    notCorrectable: 'Cette saisie ne peut plus être modifiée.',
    unchanged: 'C’est déjà ce qui est noté.',
  },
};
