import type * as english from '../en/courts.ts';

export const courtText: typeof english.courtText = {
  court: (court: number): string => `Terrain ${court}`,
  table: (table: number): string => `Table ${table}`,
  opening: 'Ouverture du terrain…',
  cannotOpen: 'Cette carte ne s’ouvre pas',
  closed: 'Cette carte ne sert plus à marquer',
  refusals: {
    revoked: 'L’organisateur a révoqué cette carte. Demandez-en une autre à la table de marque.',
    over: 'Le tournoi est terminé.',
    unknown:
      'Le serveur ne connaît pas cette carte. Scannez-la de nouveau, ou demandez-en une autre à la table de marque.',
    noSignal:
      'Le serveur est injoignable. Il faut du réseau la première fois qu’une carte est scannée.',
    cannotKeep:
      'Ce navigateur n’enregistre rien pour Fifty. Autorisez-le, ou prenez un autre téléphone.',
  },
  noMatch: 'Pas encore de match sur ce terrain',
  noMatchHelp: 'Le prochain s’affiche ici dès que ses adversaires sont connus.',
  notCalled: 'Ses joueurs sont peut-être encore dans un autre match.',
  upNext: 'À suivre',
  nextMatch: 'Match suivant',
  games: 'Parties sur ce téléphone',
  handOverHelp:
    'Si la table de marque ne peut pas attendre, ouvrez une partie ci-dessous et partagez son lien ou son code QR.',
  held: 'En attente de l’organisateur',
};

export const scorerText: typeof english.scorerText = {
  watching: 'Un autre téléphone marque',
  takenOver: 'Un autre téléphone a pris le relais',
  scoring: (name: string, time: string): string => `À la marque depuis ${time}\u00a0: ${name}`,
  throwsHeld:
    'Ce que ce téléphone a envoyé depuis attend un organisateur, et ne figure pas dans ce score.',
  watchOrTakeOver: 'Regarder ou prendre le relais',
  takeOver: 'Prendre le relais',
  needsSignal:
    'Il faut du réseau pour prendre le relais. Vous pouvez marquer quand même, et un organisateur décidera de ce qui compte.',
  scoreAnyway: 'Marquer quand même',
  playOn: 'Continuer à jouer',
  voidTitle: 'Ce match ne compte plus',
  voidHelp:
    'Un résultat précédent ou le tirage a changé. Tout ce qui a été marqué est conservé. Demandez à la table de marque quoi jouer.',
  heldTitle: 'Cette partie est en attente',
  claimed: 'Un autre téléphone a commencé ce match en premier.',
  heldHelp: 'Tout ce que vous marquez est conservé, et compte si un organisateur l’accepte.',
};

export const deskText: typeof english.deskText = {
  cards: {
    label: 'Cartes de terrain',
    detail: 'Des codes QR pour marquer un terrain depuis tout téléphone',
  },
  cardsHelp:
    'Qui scanne une carte peut marquer les matchs de ce terrain, sans compte, jusqu’à la fin du tournoi ou sa révocation.',
  issueAll: 'Nouvelles cartes pour tous les terrains',
  issueFor: (place: string): string => `Nouvelle carte\u00a0: ${place}`,
  cardCount: (count: number): string => `Cartes\u00a0: ${count}`,
  unused: 'Pas encore de scan',
  newCards: 'Nouvelles cartes',
  shownOnce:
    'Imprimez-les ou scannez-les maintenant\u00a0: elles ne s’affichent qu’une fois. Les anciennes restent valables.',
  print: 'Imprimer',
  scanHelp: 'Scannez pour marquer ici. Aucun compte n’est nécessaire.',
  revoke: 'Révoquer',
  revokeFor: (place: string): string => `Révoquer les cartes\u00a0: ${place}`,
  revokeHelp:
    'Elles cessent aussitôt de fonctionner. Une partie déjà marquée avec l’une d’elles attend votre décision.',
  quiet: (place: string, minutes: number): string =>
    `${place}\u00a0: aucune nouvelle depuis ${minutes}\u00a0min.`,
  stranded: 'Cette partie était en cours, et ne compte plus',
};
