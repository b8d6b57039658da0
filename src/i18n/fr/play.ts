import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/play.ts';
import { formatList, formatNumber, plural } from '../format.ts';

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
  voidMatch: 'Résultat invalidé',
  exclusions: {
    void: 'Invalidée dans son tournoi\u00a0: ni classée ni comptée',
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
      help: 'Fifty ne peut pas la lire. Restaurez une sauvegarde, ou téléchargez les données endommagées dans Réglages.',
    },
    newer: {
      title: 'Cette partie demande une mise à jour',
      help: 'Enregistrée par une version plus récente, elle est restée intacte. Mettez Fifty à jour pour l’ouvrir.',
    },
    unavailable: {
      title: 'Impossible de lire cette partie',
      help: 'Le stockage du navigateur ne répond pas. Fifty réessaie\u00a0; recharger peut aider.',
    },
  },
  someNewer:
    'Une partie vient d’une version plus récente de Fifty. Elle est intacte\u00a0; faites la mise à jour pour la voir.',
  someUnavailable:
    'Certaines parties n’ont pas pu être lues\u00a0: le stockage du navigateur ne répond pas. Essayez de recharger.',
  deleted: 'Partie supprimée',
  deletedHelp: 'Elle ne compte plus nulle part.',
  bringBack: 'La rétablir',
  refusals: {
    over: 'La partie est finie. Touchez «\u00a0Défaire\u00a0» pour continuer.',
    tooManyEntries: `Cette partie est pleine\u00a0: elle compte au plus ${formatNumber(LIMITS.entries)} coups.`,
    nothingToUndo: 'Il n’y a rien à défaire.',
    nothingToRedo: 'Il n’y a rien à refaire.',
    notCorrectable: 'Cela ne peut plus être modifié.',
    unchanged: 'C’est déjà ce qui est noté.',
  },
  teamWins: (name: string): string => `Victoire pour ${name}`,
};

export const gameText: typeof english.gameText = {
  title: (game: string): string => `Partie de ${game}`,
  undo: 'Défaire',
  redo: 'Refaire',
  sheet: 'Feuille',
  scoreSheet: 'Feuille de marque',
  result: 'Résultat',
  started: 'C’est parti',
  undone: (what: string): string => `Défait\u00a0: ${what}`,
  redone: (what: string): string => `Refait\u00a0: ${what}`,
  changed: (what: string): string => `Corrigé\u00a0: ${what}`,
  removed: (what: string): string => `Retiré\u00a0: ${what}`,
  anEdit: 'la correction',
  events: { abandoned: 'Partie abandonnée', recorded: 'Résultat saisi' },
  forfeits: (names: readonly string[]): string => `Forfait\u00a0: ${formatList(names)}`,
  voice: 'Voix',
  voiceHelp: 'Annonce chaque score et qui joue ensuite.',
  voiceOn: 'Voix activée',
  renameTeams: 'Renommer les équipes',
  saveNames: 'Enregistrer les noms',
  showAll: (count: number): string => `Tout voir (${formatNumber(count)})`,
  noMoves: 'Rien n’a encore été joué.',
  reviewing: (number: number, count: number): string => `En arrière\u00a0: ${number} sur ${count}`,
  backToLive: 'Retour à la partie',
  more: 'Plus',
  handOver: 'Transférer',
  handOverToPhone: 'Transférer à un autre téléphone',
  display: 'Tableau des scores',
  print: 'Imprimer la feuille de marque',
  rules: 'Règles',
  resume: 'Reprendre',
  leave: 'Quitter',
  leaveTitle: 'Quitter cette partie\u00a0?',
  leaveHelp:
    'Gardez-la pour la reprendre plus tard depuis l’accueil. Abandonnée, elle ne compte pour personne.',
  keep: 'Garder pour plus tard',
  abandon: 'Abandonner la partie',
  ranOutTitle: 'Le temps est-il écoulé\u00a0?',
  ranOutHelp:
    'D’après l’horloge de cet appareil, il s’est écoulé pendant que la partie n’était pas affichée.',
  ranOut: 'Temps écoulé',
  carryOn: (left: string): string => `Continuer, il reste ${left}`,
  lock: 'Verrou de poche',
  locked: 'Verrouillé',
  unlock: 'Glissez pour déverrouiller',
  inserted: (what: string): string => `Ajouté\u00a0: ${what}`,
  comeAndGo: 'Changer les joueurs',
  pausedForChanges: 'La partie est en pause.',
  pausedAndUnrated:
    'La partie est en pause. Si vous changez les joueurs, la victoire compte toujours, mais les cotes ne changent pas.',
  somebodyJoins: 'Quelqu’un arrive',
  somebodyRests: 'Quelqu’un fait une pause',
  twoStay: 'Il faut être deux pour jouer\u00a0: personne ne peut faire de pause.',
  sitOut: 'Pause',
  comeBack: 'Revenir',
  rematch: 'Revanche',
  shareToday: 'Partager les résultats du jour',
  margin: (lead: number, name: string): string => `${lead} d’avance sur ${name}`,
  winsToday: (count: number): string =>
    plural(count, { one: '# victoire aujourd’hui', other: '# victoires aujourd’hui' }),
};

export const setupText: typeof english.setupText = {
  title: 'Préparer la partie',
  game: 'Jeu',
  done: 'Terminé',
  unrated: 'amicale',
  noSuchGame: 'Ce lien désigne un jeu absent de cette version de Fifty.',
  noSuchRules: 'Ce lien désigne des règles absentes de cette version de Fifty.',
  against: ' contre ',
  playInTeams: 'Jouer en équipes',
  teamsHelp: `De 1 à ${LIMITS.playersPerSide} joueurs chacune. Composez-les sous la liste des joueurs.`,
  teams: 'Équipes',
  team: (number: number): string => `Équipe ${number}`,
  teamOf: (player: string): string => `Équipe pour ${player}`,
  teamCount: 'Nombre d’équipes',
  teamsCounted: (count: number): string => plural(count, { one: '# équipe', other: '# équipes' }),
  draw: 'Tirer au sort',
  throws: (place: number): string => (place === 1 ? 'Commence' : `Joue en ${place}e`),
  emptyTeam: 'Encore personne',
  needTwoTeams: 'Placez des joueurs dans au moins deux équipes.',
  teamTooLarge: `Une équipe compte au plus ${LIMITS.playersPerSide} joueurs. Ajoutez une équipe, ou déplacez quelqu’un.`,
  tooManySides: `Au plus ${LIMITS.maxSides} joueurs en individuel. Retirez-en, ou jouez en équipes.`,
  discarded:
    'Vos modifications n’ont pas été appliquées. Touchez «\u00a0Défaire\u00a0» pour les retrouver.',
  replaced: 'Les réglages précédents ont été remplacés.',
  dealtAgain: 'Les équipes ont été refaites.',
  balance: 'Équipes équilibrées',
};

export const displayText: typeof english.displayText = {
  title: 'Tableau des scores',
  fullScreen: 'Plein écran',
  close: 'Fermer le tableau des scores',
};

export const punctuation: typeof english.punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('. '),
  series: (parts: readonly string[]): string => parts.join(', '),
  labelled: (label: string, value: string | number): string => `${label}\u00a0: ${value}`,
  noted: (text: string, note: string): string => `${text} (${note})`,
};

const resetWord = 'retirer';

export const pinText: typeof english.pinText = {
  title: 'Code organisateur',
  pin: 'Code',
  confirm: 'Valider',
  wrong: 'Ce n’est pas le bon code. Rien n’a été modifié.',
  noSecurity:
    'Le code évite seulement les fausses manœuvres sur un téléphone partagé. Quiconque a le téléphone peut le retirer.',
  asksFor:
    'Il est demandé pour régler le club, renommer, fusionner, supprimer, et modifier un résultat après cinq minutes.',
  forgot: 'Code oublié\u00a0?',
  forgotHelp:
    'Vous pouvez le retirer et en définir un autre dans Réglages. Aucune partie n’est perdue.',
  resetWord,
  resetLabel: `Tapez «\u00a0${resetWord}\u00a0» pour confirmer`,
  typeResetWord: `Tapez d’abord le mot «\u00a0${resetWord}\u00a0».`,
  set: 'Définir un code',
  change: 'Changer le code',
  remove: 'Retirer le code',
  save: 'Enregistrer le code',
  newPin: 'Nouveau code',
  repeat: 'Répétez le code',
  malformed: 'Un code compte de 4 à 12 chiffres.',
  mismatch: 'Les deux codes sont différents.',
  notKept:
    'Ce navigateur n’a pas pu garder le code. Il faut une adresse https et le stockage activé.',
  saved: 'Le code est défini.',
  removed: 'Le code est retiré.',
};

export const installText: typeof english.installText = {
  title: 'Installer Fifty',
  iosSteps: [
    'Touchez le bouton Partager dans la barre du navigateur.',
    'Faites défiler et choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
    'Ouvrez Fifty une fois depuis sa nouvelle icône, tant que vous avez du réseau.',
  ],
  iosNote:
    'Installez avant de jouer\u00a0: l’appli installée ne voit pas les parties saisies dans Safari, et Safari efface un site non visité depuis une semaine. Une sauvegarde, dans Réglages, permet de transférer les parties.',
  otherSteps: [
    'Ouvrez le menu du navigateur.',
    'Choisissez «\u00a0Installer l’application\u00a0», «\u00a0Ajouter à l’écran d’accueil\u00a0» ou «\u00a0Ajouter au Dock\u00a0».',
  ],
  otherNote:
    'Si votre navigateur ne le propose pas, ajoutez cette page aux favoris. Elle fonctionne quand même hors ligne.',
};

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Un joueur ou une équipe ne peut pas dépasser ${most} points.`,
  totalTooHigh: (most: number): string => `Le total des scores ne peut pas dépasser ${most}.`,
  tooManySets: (most: number): string => `Le match est fini après la manche ${most}.`,
  severalReached: (target: number): string =>
    `Un seul joueur ou une seule équipe peut atteindre ${target}.`,
  noneReached: (target: number): string => `Personne n’a atteint ${target}.`,
  wrongHands: (hands: number): string =>
    `Ces points ne correspondent pas au nombre de mains (${hands}).`,
  wrongSides: (sides: number): string => `Ce jeu se joue à ${sides} joueurs ou équipes.`,
  unfinished: 'La partie n’est pas finie à ce score.',
  wrongPlaces: 'Les places ne correspondent pas aux scores.',
  inSet: (set: number, reason: string): string => `Manche ${set} : ${reason}`,
  title: 'Ce score est-il juste ?',
  saveAnyway: 'Enregistrer quand même',
  change: 'Modifier le score',
};

export const tableText: typeof english.tableText = {
  first: 'Première page',
  previous: 'Page précédente',
  next: 'Page suivante',
  last: 'Dernière page',
  pagesOf: (label: string): string => `Pages\u00a0: ${label}`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}–${formatNumber(to)} sur ${formatNumber(count)}`,
  asTable: 'Afficher en tableau',
  fewer: 'Moins',
  more: 'Plus',
  score: 'Score',
  setShort: (set: number): string => `M${set}`,
  inSet: (name: string, set: number): string => `${name}, manche ${set}`,
};

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Feuilles de calcul',
  help: 'Importez joueurs, tournois et résultats depuis un fichier CSV ou Excel, ou exportez-les en CSV.',
  import: 'Importer',
  export: 'Exporter',
  exportSelected: 'Exporter la sélection',
  fromFile: 'Depuis un fichier',
  importResults: { label: 'Importer des résultats', detail: 'Depuis un fichier CSV ou Excel.' },
};

export const missingText: typeof english.missingText = {
  withheld: 'Certains chiffres sont masqués ici.',
  causes: {
    club: {
      damaged: 'Les réglages du club sont endommagés\u00a0: impossible de calculer les cotes.',
      newer:
        'Les réglages du club viennent d’une version plus récente de Fifty\u00a0: impossible de calculer les cotes.',
    },
    tournament: {
      damaged:
        'Les données d’un tournoi sont endommagées\u00a0: impossible de savoir lesquelles de ses parties comptent.',
      newer:
        'Un tournoi vient d’une version plus récente de Fifty\u00a0: impossible de savoir lesquelles de ses parties comptent.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'Ces chiffres ignorent # partie ou joueur dont les données sont endommagées.',
      other: 'Ces chiffres ignorent # parties ou joueurs dont les données sont endommagées.',
    }),
  remedies: {
    damaged: 'Une sauvegarde peut rétablir ces données.',
    newer: 'Mettez Fifty à jour pour lire ces données.',
  },
  restore: 'Restaurer une sauvegarde',
  goOn: 'Continuer sans',
  confirm: 'Continuer sans ces données\u00a0?',
  effects: {
    club: 'Les cotes utiliseront les réglages par défaut, et peuvent changer.',
    tournament:
      'Toutes les parties de ce tournoi compteront, même celles dont le résultat a été invalidé.',
    leftOut: 'Les chiffres restent tels quels, et cet avis disparaît.',
  },
  kept: 'Les données sont conservées, et comptent de nouveau dès qu’elles sont lisibles.',
};

export const lookText: typeof english.lookText = {
  colour: 'Couleur',
  colours: [
    'Rouge',
    'Orange',
    'Ambre',
    'Jaune',
    'Vert',
    'Menthe',
    'Turquoise',
    'Bleu ciel',
    'Bleu',
    'Violet',
    'Pourpre',
    'Rose',
  ],
  emoji: 'Émoji (facultatif)',
  notAnEmoji: 'Saisissez un seul émoji, ou laissez le champ vide.',
  choosePhoto: 'Choisir une photo',
  removePhoto: 'Retirer la photo',
  photoHelp:
    'Une photo reste sur cet appareil et dans ses sauvegardes. Aucun lien ni image partagée ne la contient.',
  notAPicture:
    'Ce navigateur ne peut pas lire ce fichier comme une image. Choisissez un JPEG ou un PNG.',
  tooLarge: `Ce fichier dépasse la limite de ${LIMITS.photoBytes / 1024 / 1024} Mo.`,
  save: 'Enregistrer',
};
