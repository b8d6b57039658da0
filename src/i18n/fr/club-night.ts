import type * as english from '../club-night.ts';
import { plural } from '../format.ts';

export const nightText: typeof english.nightText = {
  who: 'Qui est là\u00a0?',
  here: (count: number): string => plural(count, { one: '# présent', other: '# présents' }),
  all: 'Tous',
  none: 'Personne',
  newcomer: 'Nouveau membre',
  add: 'Ajouter',
  how: 'Répartition',
  games: 'Parties',
  teamSize: 'Joueurs par camp',
  balanced: 'Équilibrer selon la cote',
  balancedHelp: 'Sinon, le tirage se fait au hasard.',
  draw: 'Répartir en parties',
  drawAgain: 'Refaire le tirage',
  backToDraw: 'Retour au tirage',
  stillPlaying: 'Une partie est encore en cours',
  stillPlayingHelp:
    'Un nouveau tirage inclut ses joueurs. La partie est conservée et attend à l’accueil.',
  tooFew: (needed: number, here: number): string =>
    `Il faut au moins ${plural(needed, { one: '# joueur', other: '# joueurs' })}. Cochés pour l’instant\u00a0: ${here}.`,
  tonight: 'Le tirage',
  game: (number: number): string => `Partie ${number}`,
  start: (number: number): string => `Commencer la partie ${number}`,
  open: (number: number): string => `Ouvrir la partie ${number}`,
  startFailed: 'Impossible de charger le jeu. Connectez-vous à Internet, puis rechargez Fifty.',
  resting: (names: string): string => `Au repos\u00a0: ${names}`,
  tooFewLeft: 'Il reste trop peu de joueurs. Refaites le tirage.',
  ticksReplaced: 'La sélection a été remplacée.',
  drawReplaced: 'Le tirage précédent a été remplacé.',
};
