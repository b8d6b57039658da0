import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldWith } from '../../src/core/fold.ts';
import { parseBackup } from '../../src/formats/backup.ts';
import { rulesFor } from './support/molkky.ts';

const backup = readFileSync('tests/fixtures/format-1/house-rules.json', 'utf8');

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
])('the saved match "%s" reads as it was played', (id, status, rated, outcome) => {
  const match = parseBackup(backup, rulesFor).value.matches.find((saved) => saved.id === id);
  const view = foldWith(rulesFor, match);
  expect(view).toMatchObject({ status, rated, outcome });
  expect(view.steps.filter(({ struck }) => struck)).toEqual([]);
});
