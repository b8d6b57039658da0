import { dictionary } from './dictionary.ts';

export const euchreGuideText = dictionary('euchreGuideText', {
  title: 'How to score Euchre',
  sections: [
    {
      heading: 'Seats',
      points: [
        'List the four players in their order round the table. Seats 1 and 3 are Odds, and 2 and 4 are Evens.',
        'Seat 1 deals first, and the deal moves on after each hand. Tap Dealer to give it to somebody else.',
      ],
    },
    {
      heading: 'A hand',
      points: [
        'Tap the pair that made trumps, and then how the hand went.',
        'The makers score 1 for three or four tricks, 2 for all five, and 4 for all five alone.',
        'With fewer than three they are euchred, and the defenders score 2.',
      ],
    },
    {
      heading: 'The end',
      points: [
        'A game runs to a target, usually 10, or for a fixed number of hands.',
        'After fixed hands the higher score wins, whether or not it is 10. Equal scores are a tie.',
      ],
    },
  ],
});
