import type * as english from '../en/night.ts';

export const nightText: typeof english.nightText = {
  who: 'Qui est là\u00a0?',
  here: (count: number): string => `Présents\u00a0: ${count}`,
  all: 'Tous',
  none: 'Personne',
  newcomer: 'Quelqu’un de nouveau',
  add: 'Ajouter',
  asGuest: 'Ajouter comme invité',
  ticksReplaced: 'La sélection a été remplacée.',
  how: 'Façon de jouer',
  sideSize: 'Joueurs par équipe',
  balanced: 'Équilibrer selon la cote',
  balancedHelp: 'Des équipes de même force, une fois partenaires et adversaires variés.',
  forecast: (games: number, resting: number): string =>
    `Parties par tour\u00a0: ${games}. Au repos\u00a0: ${resting}.`,
  tooFew: (needed: number, here: number): string =>
    `Il faut au moins ${needed} joueurs. Cochés pour l’instant\u00a0: ${here}.`,
  draw: (round: number): string => `Tirer le tour ${round}`,
  drawAgain: 'Refaire le tirage',
  drawAgainTitle: (round: number): string => `Refaire le tirage du tour ${round}\u00a0?`,
  drawAgainHelp:
    'Les parties en cours de saisie ou déjà notées restent. Tous les autres présents sont tirés à nouveau.',
  hasLeft: (names: string): string => `Dans le tirage, mais plus là\u00a0: ${names}.`,
  roomForMore: 'Assez de monde attend pour une autre partie.',
  fill: 'Placer ceux qui attendent',
  unfinishedTitle: 'Des parties n’ont pas de résultat',
  unfinishedHelp:
    'Les parties qui n’ont pas été commencées ici sont retirées. Une partie en cours peut encore être terminée.',
  end: 'Terminer la soirée',
  endTitle: 'Terminer la soirée\u00a0?',
  endHelp: 'Le classement devient définitif. Vous pourrez reprendre si vous jouez encore.',
  share: 'Partager la soirée',
  resume: 'Reprendre',
  save: 'Enregistrer',
  left: 'N’est plus là',
  notEnded: (night: string): string => `Pas encore terminée\u00a0: ${night}`,
  open: 'Ouvrir',
  earlierDraw: 'Le tirage d’avant la mise à jour',
};

export const progressiveText: typeof english.progressiveText = {
  progressive: 'Progressif',
  progressiveHelp: 'Chacun prend les points de sa paire, et le total décide.',
  names: 'Noms des tables ou terrains',
  namesHelp: 'Dans l’ordre, séparés par des virgules. Les autres gardent leur numéro.',
  badNames: (length: number, most: number): string =>
    `Au plus ${most} noms, tous différents, de ${length} caractères au plus.`,
  whenFree: (name: string): string => `${name}, dès que possible`,
  lonersMade: (count: number): string => `Solos\u00a0: ${count}`,
  lonersOf: (name: string): string => `Solos\u00a0: ${name}`,
  tooManyLoners: (side: string, score: number): string =>
    `Un solo vaut ${score}, et cela fait plus de solos que ce score n’en permet\u00a0: ${side}.`,
  unequalRests: 'Les repos sont inégaux, donc les points comptent par tour joué.',
  cards: 'Cartes de marque',
  cardsHelp: 'Une par joueur, avec la place et le partenaire de chaque tour',
  partner: 'Partenaire',
  sitsOut: 'Au repos',
  total: 'Total',
  export: 'Exporter les résultats',
  exportHelp: 'Un tableur avec une ligne par partie',
  exportTable: 'Exporter le classement',
  exportTableHelp: 'Un tableur avec les tours et les totaux de chacun',
};
