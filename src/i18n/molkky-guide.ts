import { dictionary } from './dictionary.ts';

export const molkkyGuideText = dictionary('molkkyGuideText', {
  title: 'How to play Mölkky',
  formation: 'Setting up',
  formationHelp:
    'Stand the twelve pins close together like this, with 1 and 2 facing you, about 3.5 metres from the throwing line.',
  formationLabel: 'Pins from the nearest row: 1, 2; then 3, 10, 4; then 5, 11, 12, 6; then 7, 9, 8',
  throwingLine: 'Throwing line',
  printBlank: 'Print a blank score sheet',
  blankSheet: 'Mölkky score sheet',
  blankSheetHelp:
    'Write each throw, and the total beside it. Exactly 50 wins; over 50 falls to 25.',
  sections: [
    {
      heading: 'Scoring',
      points: [
        'Take turns throwing the stick underarm.',
        'One pin down scores its number. Several score their count. A pin that leans on another, or on the stick, is not down.',
        'Stand each fallen pin up again where it lies.',
        'Exactly 50 wins at once. Go over, and you fall back to 25; that is not a miss.',
        'Three misses in a row put you out. The last player left wins.',
      ],
    },
    {
      heading: 'Faults',
      points: [
        'Foot fault: the throw scores nothing and is a miss. A score of 37 or more falls to 25.',
        'Out of turn: the throw is void, and a score of 37 or more falls to 25. It is not a miss, and the turn stays where it was.',
        'Penalty: the score becomes 25. Below 25 you choose whether to set it or keep it.',
      ],
    },
    {
      heading: 'Places',
      points: [
        'The winner comes first, then those still in by score, then those who went out, the later the better. Equal scores share a place.',
      ],
    },
    {
      heading: 'Competition',
      points: [
        'Team-mates throw in a fixed order, which may change between sets. Misses in a row are the team’s.',
        'A side that goes out is credited 0 for the set, and a last side left 50.',
        'Wrong team-mate: a miss, and 37 or more falls to 25. Wrong side: as out of turn, and their next throw is skipped as a miss.',
        'A time fault, a dropped stick or an absence is a plain miss. The throw clock only warns.',
        'When a set runs out of rounds or minutes, the round is finished and the highest score takes it.',
        'The start rotates. The side with more points so far starts a deciding set.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Stand pins 6, 4, 12, 10 and 8 in a line, and put them back after each throw. They score as usual, and the higher total wins.',
        'Singles throw A BB A; teams of two or four A BB AA BB A; teams of three A BB AA B. While tied, each player throws once more.',
      ],
    },
  ],
});
