import { expect, test } from 'vitest';
import {
  missingFromCounts,
  missingFromRatings,
} from '../../../../src/domain/club/missing-records.ts';
import { clubOf, results } from '../../support/club.ts';

const [played, unfinished] = results('a>b c>d');
const club = clubOf([
  { ...played, fixture: { tournament: 'cup' } },
  { ...unfinished, standing: 'playing', fixture: { tournament: 'young' } },
]);

test.each([
  ['tournament', 'cup', 'molkky', true, true],
  ['tournament', 'cup', undefined, true, true],
  ['tournament', 'cup', 'euchre', false, false],
  ['tournament', 'young', 'molkky', false, false],
  ['club', 'settings', 'euchre', true, false],
  ['match', 'cup', 'molkky', false, false],
])(
  'a lost %s “%s”, for %s, withholds ratings: %s, and counts: %s',
  (kind, id, game, ratings, counts) => {
    const missing = [{ kind, id, why: 'damaged', mark: id }];
    expect(missingFromRatings(club, missing, game)).toEqual(ratings ? missing : []);
    expect(missingFromCounts(club, missing, game)).toEqual(counts ? missing : []);
  },
);
