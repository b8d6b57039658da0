import { dictionary } from './dictionary.ts';

export const kocurmeGuideText = dictionary('kocurmeGuideText', {
  title: 'How to play Köçürme',
  intro:
    'Each player has six pits of four stones, and a store. In these pictures yours are the near row and the store on the right. The larger store wins; 24 each is a draw.',
  becomes: 'becomes',
  before: (lesson: string): string => `${lesson}: the board before the move`,
  after: (lesson: string): string => `${lesson}: the board after the move`,
  lessons: {
    sowing: {
      heading: 'Sowing',
      text: 'Play one of your pits. One stone stays, and the rest go one each to the next places, anticlockwise, skipping your opponent’s store. A single stone moves on one place.',
    },
    extra: {
      heading: 'Another move',
      text: 'If the last stone falls in your store, you move again.',
    },
    even: {
      heading: 'Capturing an even pit',
      text: 'If the last stone makes one of your opponent’s pits even, you capture all of it.',
    },
    empty: {
      heading: 'Capturing across',
      text: 'If the last stone falls in an empty pit of yours that faces stones, you capture it and them.',
    },
    end: {
      heading: 'The end',
      text: 'The game ends when a row is empty. The owner of that row takes all the stones that remain.',
    },
  },
});
