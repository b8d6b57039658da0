import { plural } from '../format.ts';
import type * as english from '../tournament-play.ts';

export const tournamentPlayText: typeof english.tournamentPlayText = {
  sections: {
    play: 'Jouer',
    rounds: 'Tours',
    bracket: 'Tableau',
    table: 'Rangs',
    entrants: 'Inscrits',
    analytics: 'Stats',
  },
  menu: 'Menu du tournoi',
  bigScreen: 'Grand écran',
  print: 'Imprimer',
  share: 'Partager',
  settings: 'Réglages',
  actions: {
    clone: { label: 'Dupliquer', detail: 'Un nouveau tournoi avec ces réglages et ces inscrits' },
    unstart: {
      label: 'Revenir à la préparation',
      detail: 'Changer les inscrits ou les têtes de série, et refaire le tirage',
    },
    pairAgain: {
      label: 'Refaire les appariements du tour',
      detail: 'Après un résultat corrigé, une inscription tardive ou un retrait',
    },
    ended: {
      label: 'Terminer maintenant',
      detail: 'Les places restent en l’état. Vous pourrez reprendre',
    },
    resumed: { label: 'Reprendre', detail: 'Jouer les matchs restants' },
    archived: {
      label: 'Archiver',
      detail: 'Le retire de la liste. Ses résultats comptent toujours',
    },
    reinstated: { label: 'Désarchiver', detail: 'Le remet dans la liste' },
    deleted: { label: 'Supprimer', detail: 'Ses parties restent dans les archives du club' },
  },
  deleted: 'Ce tournoi a été supprimé',
  deletedHelp: 'Ses parties sont toujours dans les archives du club.',
  restore: 'Rétablir',

  planned: 'Quand vous voulez',
  plannedHelp: 'Jusqu’au début, inscrits et têtes de série peuvent changer, et le tirage suit.',
  start: 'Commencer',
  toPlay: 'À jouer maintenant',
  roundOver: (round: number): string => `Le tour ${round} est terminé`,
  roundOverHelp: 'Notez les inscriptions tardives et les retraits avant d’apparier le suivant.',
  nextRound: 'Tour suivant',
  champion: 'Vainqueur',
  noChampion: 'Pas de vainqueur',
  endedEarly: 'Arrêté avant la fin, avec les places en l’état.',
  noWinner: 'Personne n’a gagné le dernier match.',
  latest: 'Derniers résultats',
  latestHelp: 'Touchez-en un pour le corriger. Tous les autres sont dans Tours.',
  byeFor: (names: readonly string[]): string =>
    `${plural(names.length, { one: 'Exempt', other: 'Exempts' })}\u00a0: ${names.join(', ')}`,
  sittingOut: (names: readonly string[]): string => `Au repos\u00a0: ${names.join(', ')}`,
  rematch: 'Revanche',
  rematchHelp: 'Revanche\u00a0: impossible de l’éviter dans ce tour.',
  drawnGame:
    'La partie est nulle, or un match à élimination exige un vainqueur. Rejouez, ou saisissez le résultat.',

  save: 'Valider',
  scoreLive: 'En direct',
  continueLive: 'Continuer',
  more: 'Plus',
  scoreProblems: {
    missing: (field: string): string => `Saisissez un score pour ${field}.`,
    badScore: (field: string, most: number): string =>
      `Le score pour ${field} doit être un entier de 0 à ${most}.`,
    extraSet: (field: string): string =>
      `Le match était déjà décidé. Effacez le score pour ${field}.`,
  },
  levelInKnockout:
    'Un match à élimination ne peut pas être nul. Corrigez le score, ou indiquez qui a gagné le départage.',
  level:
    'Ces règles excluent le match nul. Corrigez le score, ou indiquez qui a gagné le départage.',
  lowerWon: 'Le score le plus bas l’emporte',
  tieWinner: 'Départage',
  wonTie: (name: string): string => `Gagné par ${name}`,

  waiting: 'Les adversaires ne sont pas encore connus.',
  walkoverHelp: 'Un camp s’est retiré. Réintégrez-le dans Inscrits pour jouer ce match.',
  openGame: 'Ouvrir la partie',
  forfeits: (name: string): string => `Forfait\u00a0: ${name}`,
  bothForfeit: 'Double forfait',
  forfeit: 'Forfait',
  clear: 'Retirer le résultat',
  discard: 'Écarter la partie en cours',
  move: 'Déplacer',
  misfit: (round: number, names: string): string =>
    `Le tour ${round} a été apparié avant l’arrivée ou le départ de ces inscrits : ${names}.`,
  seatThem: 'Les placer',
  unseated: (names: string): string =>
    `Inscription faite sur un autre téléphone, sans place dans le tableau : ${names}.`,
  timeClash: {
    before: (match: string, time: string): string =>
      `${match} doit se jouer avant, et a lieu à ${time}. Cette heure est-elle juste ?`,
    after: (match: string, time: string): string =>
      `${match} découle de ce match, et a lieu à ${time}. Cette heure est-elle juste ?`,
  },
  moveAnyway: 'Garder cette heure',
  voidResult: (result: string): string => `Ces deux camps ont un résultat invalidé : ${result}`,
  removedResult: (result: string): string => `Retiré auparavant : ${result}`,
  removed: {
    match: (match: string): string => `Résultat retiré : ${match}`,
    remove: (name: string): string => `Inscription retirée : ${name}`,
    withdraw: (name: string): string => `Retrait du tournoi : ${name}`,
    draw: 'Le tirage a été annulé.',
    pairing: 'Les appariements du tour ont été refaits.',
    seeds: 'Les têtes de série ont été remplacées.',
    dispute: 'Les autres résultats sont invalidés.',
  },
  disputes: {
    result: 'Ce match a été saisi deux fois. Choisissez le résultat qui compte.',
    pairing:
      'Deux téléphones ont apparié un tour différemment, et chacun a des résultats. Choisissez ceux qui comptent.',
    draw: 'Deux téléphones ont fait des tirages différents, et chacun a des résultats. Choisissez ceux qui comptent.',
  },
  notCounted: 'Ne compte pas',
  keepThese: 'Garder',
  otherRules: {
    title: 'Jouée avec d’autres règles',
    game: 'La partie du lien',
    tournament: 'Ce match',
    confirm: 'Utiliser quand même',
  },
  rerate: {
    title: (count: number): string =>
      plural(count, { one: '# match sera modifié', other: '# matchs seront modifiés' }),
    help: {
      off: 'Aucun match de ce tournoi ne comptera pour les cotes, même ceux déjà joués. Les cotes sont recalculées.',
      on: 'Tous les matchs de ce tournoi compteront pour les cotes, même ceux déjà joués. Les cotes sont recalculées.',
    },
    confirm: 'Tout modifier',
  },
  moveTitle: 'Déplacer ce match',
  round: 'Tour',
  court: 'Terrain',
  time: 'Heure',
  fromLink: 'Depuis un lien',
  linkHelp: 'Collez le lien créé avec Partager sur le téléphone de ce terrain.',
  take: 'Utiliser ce résultat',
  noSuchGame: 'Ce lien ne contient aucune partie entre ces deux camps.',
  whoIsWho: (name: string): string =>
    `Les noms de ce lien sont différents. Quel camp correspond à ${name}\u00a0?`,
  linkProblems: {
    unfinished: 'Cette partie n’est pas finie. Repartagez-la quand elle le sera.',
    level: 'Cette partie est nulle, or un match à élimination exige un vainqueur.',
    isVoid: 'Cette partie est invalidée. Si elle a été jouée ici, rétablissez-la depuis son match.',
    otherSides:
      'Cette partie est enregistrée ici avec des camps d’une autre taille. Saisissez son résultat.',
    usedElsewhere: 'Cette partie est déjà le résultat d’un autre match.',
  },
  diverged: 'Cette partie a maintenant deux versions. Choisissez-en une dans Historique.',
  offer: (match: string, tournament: string): string =>
    `${match} est un match du tournoi «\u00a0${tournament}\u00a0».`,
  backTo: (tournament: string): string => `Retour à «\u00a0${tournament}\u00a0»`,
  sendResult: 'C’est un match de tournoi. Partagez son lien avec l’organisation.',

  showFor: 'Matchs de',
  everybody: 'Tout le monde',
  noRounds: 'Pas encore de tirage',
  noRoundsHelp:
    'Les tours apparaissent quand il y a assez d’inscrits et que le tournoi a commencé.',
  voided: (count: number): string =>
    plural(count, { one: '# match invalidé', other: '# matchs invalidés' }),
  voidedHelp:
    'Ils ne comptent nulle part. Un match peut être rétabli quand ses deux camps se retrouvent.',
  earlier: 'Tour précédent',
  later: 'Tour suivant',
  brackets: {
    winners: 'Tableau des gagnants',
    losers: 'Tableau des perdants',
    single: 'Phase finale',
    third: 'Petite finale',
  },
};
