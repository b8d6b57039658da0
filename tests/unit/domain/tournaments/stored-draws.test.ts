// A stored match names its fixture and its meeting, so a bracket that is drawn otherwise voids it.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { TournamentView } from '../../../../src/domain/tournaments/view.ts';
import {
  entering,
  leaving,
  pairText,
  playDue,
  playOut,
  rankingText,
  run,
  seededRandom,
  started,
} from '../../support/tournaments.ts';

function drawText(view: TournamentView): string[] {
  const lines = view.fixtures.map((fixture) => {
    const { id, meeting, round, court, turn } = fixture;
    return [id, meeting, round, court, turn, view.knockout?.numbers.get(id), pairText(fixture)];
  });
  return [...lines.map((line) => line.join(' ')), rankingText(view)];
}

/** Sums up each draw at the start, after a round, and at the end. */
function fingerprint(views: readonly TournamentView[]): string {
  const random = seededRandom(50);
  const anyResult = (): [number, number] => {
    const lost = Math.floor(random() * 50);
    return random() < 0.5 ? [50, lost] : [lost, 50];
  };
  const texts = views.flatMap((view) => {
    const begun = playDue(view, anyResult);
    return [view, begun, playOut(begun, anyResult)].flatMap(drawText);
  });
  return createHash('sha256').update(texts.join('\n')).digest('hex').slice(0, 16);
}

const FIELDS = [2, 3, 4, 5, 6, 7, 8, 11, 12, 16, 24];
const GROUPS = [
  [5, 1, 3],
  [6, 2, 3],
  [8, 2, 2],
  [10, 3, 2],
  [17, 5, 1],
  [17, 4, 3],
  [24, 6, 2],
] as const;

const disturbed = (view: TournamentView): TournamentView =>
  run(run(view, entering('late')), leaving('p2'));

const STORED: [string, string, () => TournamentView[]][] = [
  [
    'single elimination',
    '3cc29e6fd0e4cf1d',
    () => FIELDS.map((field) => started('singleElimination', field)),
  ],
  [
    'a third-place match',
    '15eaf8c99645951b',
    () =>
      [null, 1, 2].flatMap((courts) =>
        FIELDS.map((field) => started('singleElimination', field, { thirdPlace: true, courts })),
      ),
  ],
  [
    'double elimination',
    '0fa2540d43cd6818',
    () => FIELDS.map((field) => started('doubleElimination', field, { courts: 3 })),
  ],
  [
    'groups and knockout',
    '6888042cb418b9ea',
    () =>
      GROUPS.map(([field, groups, advance]) =>
        started('groups', field, { groups, advance, thirdPlace: field > 8 }),
      ),
  ],
  [
    'lower and consolation brackets, and places',
    '5dea1a590a109c72',
    () =>
      [{ consolation: true }, { consolation: true, places: 8 }, { places: 256 }].flatMap((more) => [
        ...FIELDS.map((field) => started('singleElimination', field, more)),
        ...GROUPS.map(([field, groups, advance]) =>
          started('groups', field, { groups, advance, lower: null, byesByRecord: true, ...more }),
        ),
      ]),
  ],
  [
    'a late entry and a withdrawal',
    '7daabdeb38afad3e',
    () =>
      (['singleElimination', 'doubleElimination', 'groups'] as const).flatMap((format) =>
        [3, 6, 11].map((field) => disturbed(started(format, field, { thirdPlace: true }))),
      ),
  ],
];

test.each(STORED)('%s: the ids, meetings, courts and places stay', (_, pinned, views) => {
  expect(fingerprint(views())).toBe(pinned);
});
