import { expect, test } from 'vitest';
import { entrantsIn } from '../../../../src/domain/tournaments/fixture.ts';
import { foldTournament } from '../../../../src/domain/tournaments/view.ts';
import { leaving, matchAt, nameOf, run, started } from '../../support/tournaments.ts';

/** One phone scored the first heat with all four, and another without one who had withdrawn. */
function merged(ofAll) {
  const view = started('heats', 8);
  const after = run(view, leaving(nameOf(entrantsIn(view.fixtures[0])[3])));
  const matches = [
    matchAt(view.fixtures[0], [50, 40, 30, 20], { id: 'all', ...ofAll }),
    matchAt(after.fixtures[0], [20, 50, 30], { id: 'three' }),
  ];
  return foldTournament(after.log, { ...after.context, matches });
}

test('two results of one heat, with and without somebody who left, are a dispute', () => {
  expect(merged().disputes).toMatchObject([
    { over: 'result', counting: [{ id: 'all' }], waiting: [{ id: 'three' }] },
  ]);
});

test('a game that was never finished does not void the heat’s result', () => {
  expect(merged({ finished: false }).fixtures[0].match.id).toBe('three');
});
