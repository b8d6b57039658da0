import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/shell.ts';

const KIND_WORDS: Record<string, string> = {
  match: 'partie',
  player: 'joueur',
  tournament: 'tournoi',
  rules: 'règles maison',
  session: 'séance de jeu',
  index: 'la liste des parties',
  practice: 'entraînement',
  import: 'import',
  club: 'club',
};

function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [KIND_WORDS[kind] ?? kind, ...id].join(' ');
}

function andMore(count: number): string {
  return count > 0 ? ` et ${count} ${count === 1 ? 'autre' : 'autres'}` : '';
}

export const shellText: typeof english.shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'Menu principal',
  play: 'Jouer',
  history: 'Historique',
  club: 'Club',
  tournaments: 'Tournois',
  settings: 'Réglages',
  newGame: 'Nouvelle partie',
  close: 'Fermer',
  cancel: 'Annuler',
  dismiss: 'Masquer',
  download: 'Télécharger',
  theme: 'Thème',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: 'Non enregistré\u00a0: le stockage est en panne. Continuez, Fifty réessaie.',
    newer:
      'Non enregistré\u00a0: les parties de cet appareil viennent d’une version plus récente. Mettez Fifty à jour.',
  },
  saveBackup: 'Sauvegarder',
  partialBackup:
    'Vos parties enregistrées sont illisibles\u00a0: cette sauvegarde ne contient que celles qui sont ouvertes.',
  fileFailed: 'Impossible de créer le fichier. Rechargez Fifty et réessayez.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Données endommagées et mises de côté\u00a0: ${keys.slice(0, 3).map(recordName).join(', ')}${andMore(keys.length - 3)}.`,
  repairing: 'Mise à jour de vos parties enregistrées. Cela n’arrive qu’une fois.',
  contested: 'Une partie a été notée de deux façons. Choisissez celle qui compte.',
  compare: 'Comparer',
  staleTap:
    'Cet appui n’a pas compté\u00a0: la partie avait changé dans un autre onglet. Réessayez.',
  updateReady: 'Une nouvelle version de Fifty est prête.',
  update: 'Mettre à jour',
  home: 'Retour à l’accueil',
  notFound: 'Page introuvable',
  notFoundHelp: 'Il n’y a rien à cette adresse. Vos parties sont là où vous les avez laissées.',
  broken: 'Cet écran ne s’est pas ouvert',
  brokenHelp:
    'Fifty vient peut-être d’être mis à jour, ou son premier téléchargement a été interrompu. Vos parties sont intactes.',
  reload: 'Recharger',
};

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
  practise: 'S’entraîner en solo',
  rulesLink: 'Règles et placement des quilles',
  otherRulesLink: 'Règles',
  start: 'Commencer',
  needTwo: 'Ajoutez au moins deux joueurs.',
  startFailed: 'Impossible de charger le jeu. Connectez-vous à Internet, puis rechargez Fifty.',
  installInvite: 'Gardez Fifty sur l’écran d’accueil. Il fonctionne sans réseau.',
  install: 'Installer',
  undo: 'Défaire',
  removed: (name: string): string => `${name} ne joue plus.`,
  unanswered: (name: string): string => `Indiquez d’abord qui est «\u00a0${name}\u00a0».`,
  games: 'Choix du jeu',
  pitches: {
    molkky: 'Le premier à 50\u00a0pile',
    euchre: 'Deux duos, cinq levées',
    kocurme: 'Semez et remplissez le grenier',
  },
  offline: 'Fonctionne sans réseau',
  addList: (count: number): string => `Ajouter ${count} joueurs`,
  morePlayers: (count: number): string => `${count} autres`,
  clear: 'Vider',
  cleared: 'La liste des joueurs a été vidée.',
  lookOf: (name: string): string => `Couleur et image de ${name}`,
};
