import { LIMITS } from '../../core/limits.ts';
import type * as english from '../lobby.ts';

export const lobbyText: typeof english.lobbyText = {
  heading: 'Qui joue\u00a0?',
  playerName: 'Nom du joueur',
  addPlayer: 'Ajouter',
  problems: {
    empty: (): string => 'Saisissez d’abord un nom.',
    duplicate: (name: string): string =>
      `${name} joue déjà. Ajoutez une lettre pour les distinguer.`,
    tooLong: (): string => `Un nom compte au plus ${LIMITS.nameLength} caractères.`,
    full: (_name: string, limit: number): string => `Une partie compte au plus ${limit} joueurs.`,
  },
  roster: 'Ordre de jeu',
  rename: (name: string): string => `Renommer ${name}`,
  newName: (name: string): string => `Nouveau nom pour ${name}`,
  saveName: 'Enregistrer le nom',
  remove: (name: string): string => `Retirer ${name}`,
  move: (name: string): string => `Déplacer ${name}`,
  moveHelp: 'Glissez, touchez pour monter, ou utilisez les flèches',
  moved: (name: string, place: number): string => `${name} passe en position ${place}`,
  recent: 'Joueurs récents',
  addRecent: (name: string): string => `Ajouter ${name}`,
  shuffle: 'Mélanger',
  lowestFirst: 'Petit score d’abord',
  intro: 'Renversez les quilles numérotées pour atteindre 50 pile. Au-delà, vous retombez à 25.',
  gameNames: {},
  usualGame: 'Mölkky · Loisir',
  change: 'Modifier',
  rulesLink: 'Règles et placement des quilles',
  otherRulesLink: 'Règles',
  start: 'Commencer',
  needTwo: 'Ajoutez au moins deux joueurs.',
  startFailed: 'Impossible de charger le jeu. Connectez-vous à Internet, puis rechargez Fifty.',
  installInvite: 'Gardez Fifty sur l’écran d’accueil. Il fonctionne sans réseau.',
  install: 'Installer',
  undo: 'Défaire',
};
