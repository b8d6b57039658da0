import type * as english from '../kocurme-guide.ts';

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'Comment jouer au Köçürme',
  intro:
    'Chaque camp a six trous de quatre pierres et un grenier. Sur ces images, vous avez la rangée du bas et le grenier de droite. Le grenier le plus rempli gagne\u00a0; à 24 partout, la partie est nulle.',
  becomes: 'devient',
  before: (lesson: string): string => `${lesson}\u00a0: le plateau avant le coup`,
  after: (lesson: string): string => `${lesson}\u00a0: le plateau après le coup`,
  lessons: {
    sowing: {
      heading: 'Semer',
      text: 'Jouez l’un de vos trous. Une pierre y reste, et les autres sont semées une à une dans les cases suivantes, dans le sens antihoraire, en sautant le grenier adverse. Une pierre seule avance d’une case.',
    },
    extra: {
      heading: 'Rejouer',
      text: 'Si la dernière pierre tombe dans votre grenier, vous rejouez.',
    },
    even: {
      heading: 'Capturer un trou pair',
      text: 'Si la dernière pierre porte un trou adverse à un nombre pair, vous en capturez tout le contenu.',
    },
    empty: {
      heading: 'Capturer en face',
      text: 'Si la dernière pierre tombe dans l’un de vos trous vides, face à des pierres, vous la capturez avec elles.',
    },
    end: {
      heading: 'La fin',
      text: 'La partie s’arrête quand une rangée est vide. Son propriétaire prend toutes les pierres restantes.',
    },
  },
};
