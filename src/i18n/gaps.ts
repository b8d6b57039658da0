import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

export const gapText = dictionary('gapText', {
  withheld: 'Figures are withheld here.',
  causes: {
    club: {
      damaged: 'The club’s settings are damaged, so the Elo start and K are not known.',
      newer:
        'The club’s settings are from a newer version of Fifty, so the Elo start and K are not known.',
    },
    tournament: {
      damaged:
        'A tournament’s record is damaged, so there is no telling which of its games are void.',
      newer:
        'A tournament is from a newer version of Fifty, so there is no telling which of its games are void.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'These figures are worked out without # damaged record of a game or a player.',
      other: 'These figures are worked out without # damaged records of games or players.',
    }),
  remedies: { damaged: 'A backup can bring it back.', newer: 'Update Fifty to read it.' },
  restore: 'Restore a backup',
  goOn: 'Go on without it',
  confirm: 'Go on without that record?',
  effects: {
    club: 'Ratings then use the usual Elo start and K, and may differ from what they were.',
    tournament: 'All of that tournament’s games then count, also any that it had made void.',
    leftOut: 'The figures stay as they are, and this notice goes.',
  },
  kept: 'The record is kept, and counts again once it can be read.',
});
