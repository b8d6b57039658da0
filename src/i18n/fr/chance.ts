import type * as english from '../en/chance.ts';
import { plural } from '../format.ts';

export const chanceText: typeof english.chanceText = {
  title: 'Chances de gagner',
  switchHelp: 'Affiche le camp favori sous les scores.',
  toWin: (chance) => `\u00a0: victoire à ${chance}`,
  draw: 'Égalité',
  chart: 'Les chances de chaque camp, lancer après lancer',
  turningThrow: 'Le tournant',
  rose: (name, from, to) => `${name}\u00a0: de ${from} à ${to}`,
  wonFrom: (name, chance) => `${name}\u00a0: victoire après des chances tombées à ${chance}`,
  fromPlayers: (throws) =>
    `D’après ${plural(throws, { one: '# lancer antérieur', other: '# lancers antérieurs' })} de ces joueurs.`,
  fromClub:
    'Ces joueurs n’ont ici aucun lancer antérieur\u00a0: chacun compte comme la moyenne du club.',
  fromDefault:
    'Aucun lancer antérieur n’est connu ici\u00a0: chacun compte comme un joueur moyen supposé.',
  seesScores: 'Le calcul voit les scores, pas la position des quilles.',
  failed: 'Les chances n’ont pas pu être calculées. Rechargez la page pour réessayer.',
};

export const accuracyText: typeof english.accuracyText = {
  title: 'Que valent les chances de gagner\u00a0?',
  working: 'Test sur les parties du club…',
  tooFew: (games, needed) =>
    `Trop peu de parties. Il en faut ${needed} notées lancer par lancer, et il y en a ${games}.`,
  tested: (games) =>
    `Test sur les ${games} dernières parties notées lancer par lancer, chacune prévue d’après les seuls lancers antérieurs.`,
  error: 'Erreur des prévisions',
  errorHelp:
    'L’erreur est le score de Brier\u00a0: plus il est bas, mieux c’est, et 0 est parfait. L’Elo ne voit pas le score.',
  when: 'Erreur',
  atStart: 'Au départ',
  inPlay: 'En cours',
  eloAlone: 'Elo seul',
  tenths: 'Prévisions et résultats',
  tenthsHelp: 'Une bonne prévision de 70\u00a0% se réalise environ 7 fois sur 10.',
  said: 'Prévu',
  won: 'Gagné',
  forecasts: 'Prévisions',
};
