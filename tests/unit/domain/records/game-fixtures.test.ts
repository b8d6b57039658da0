import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldWith } from '../../../../src/domain/core/fold.ts';
import { isCounted } from '../../../../src/domain/core/tally.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { foldTournament } from '../../../../src/domain/tournaments/view.ts';
import { rules as euchre } from '../../../../src/games/euchre/rules/index.ts';
import { rules as kocurme } from '../../../../src/games/kocurme/rules/index.ts';
import { rules as molkky } from '../../../../src/games/molkky/rules/index.ts';
import { ONE_SET } from '../../support/tournaments.ts';

const rulesFor = (game) => ({ euchre, kocurme, molkky })[game];

const savedMatches = () =>
  ['house-rules', 'other-games'].flatMap(
    (file) =>
      parseBackup(readFileSync(`tests/fixtures/format-1/${file}.json`, 'utf8'), rulesFor).value
        .records.match,
  );

test.each([
  [
    'refereed',
    'playing',
    true,
    {
      sets: [
        [50, 5],
        [5, 48],
        [1, 1],
      ],
    },
  ],
  ['tied', 'playing', true, { places: [1, 1], scores: [80, 80] }],
  ['bent', 'finished', true, { places: [2, 3, 1], scores: [4, 2, 20] }],
  ['shootout', 'playing', false, { scores: [6, 16] }],
  ['forfeit', 'finished', true, { places: [2, 1] }],
  ['euchre', 'playing', true, { scores: [5, 4] }],
  ['euchretie', 'finished', true, { places: [1, 1], scores: [2, 2] }],
  ['kocurme', 'playing', true, { scores: [2, 1] }],
  ['resigned', 'finished', false, { places: [2, 1] }],
  ['timedout', 'finished', true, { places: [1, 2] }],
])('the saved match "%s" reads as it was played', (id, status, rated, outcome) => {
  const view = foldWith(
    rulesFor,
    savedMatches().find((saved) => saved.id === id),
  );
  expect(view).toMatchObject({ status, rated, outcome });
  expect(view.steps.filter(({ struck }) => struck)).toEqual([]);
});

test('a chosen copy counts, and a tournament is as it was after each change was taken back', () => {
  const text = readFileSync('tests/fixtures/format-1/second-thoughts.json', 'utf8');
  const { match: matches, tournament: tournaments } = parseBackup(text, rulesFor).value.records;
  const counting = matches.map((match) => foldWith(rulesFor, match)).filter(isCounted);
  expect(counting.map(({ outcome }) => outcome.scores)).toEqual([[0, 2]]);

  const view = foldTournament(tournaments[0], {
    matches: [],
    marked: [],
    removed: [],
    personOf: (id) => id,
    formatOf: () => ONE_SET,
  });
  expect(view).toMatchObject({ status: 'running', archived: false, deleted: false });
  expect(view.entrants[0].name).toBe('Renamed');
});
