import { expect, test } from 'vitest';
import { amendSettings, pairAgain } from '../../../../src/domain/tournaments/commands.ts';
import { viewAfterChanges } from '../../../../src/domain/tournaments/consequences.ts';
import { meetingsIn, restsIn } from '../../support/night.ts';
import { planned, run, started } from '../../support/tournaments.ts';

const pairsOf = (field: number): number => (field * (field - 1)) / 2;

test('8 players get 7 rounds, in which each partners every other once and opposes every other twice', () => {
  const view = started('rotating', 8);
  expect(view.pairings).toHaveLength(7);
  expect(meetingsIn(view.pairings)).toEqual({
    partners: Array(28).fill(1),
    opponents: Array(28).fill(2),
  });
});

test.each([4, 5, 9, 12, 13, 16, 17, 20, 21, 24, 25, 29, 37, 41, 49])(
  'so do %i players',
  (field) => {
    const view = started('rotating', field, { rounds: field - 1 + (field % 4) });
    expect(meetingsIn(view.pairings)).toEqual({
      partners: Array(pairsOf(field)).fill(1),
      opponents: Array(pairsOf(field)).fill(2),
    });
    expect(restsIn(view)).toEqual(Array(field).fill(field % 4));
  },
);

test('rounds that are added, or paired again, keep to the schedule', () => {
  const short = started('rotating', 8, { rounds: 5 });
  const longer = run(short, (view) => amendSettings(view, { rounds: 7 }));
  expect(run(longer, pairAgain).pairings).toEqual(started('rotating', 8).pairings);
});

test('a tournament that was seated otherwise keeps its rounds, and goes on from them', () => {
  const view = planned('rotating', 4, { rounds: 1 });
  const [a = '', b = '', c = '', d = ''] = view.entrants.map(({ id }) => id);
  const first = {
    round: 1,
    tables: [
      {
        number: 1,
        sides: [
          [a, c],
          [b, d],
        ] as [string[], string[]],
      },
    ],
    resting: [],
  };
  const stored = viewAfterChanges(view, [
    { type: 'started', field: [a, b, c, d] },
    { type: 'paired', ...first },
  ]);
  const { pairings } = run(stored, (now) => amendSettings(now, { rounds: 3 }));
  expect(pairings[0]).toEqual(first);
  expect(meetingsIn(pairings).partners).toEqual(Array(6).fill(1));
});
