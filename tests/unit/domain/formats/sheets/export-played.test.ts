import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarise } from '../../../../../src/domain/club/summary.ts';
import { append } from '../../../../../src/domain/core/match.ts';
import { makeOutcomeCache, parseOutcomeCache } from '../../../../../src/storage/outcome-cache.ts';
import { anyMatch } from '../../../support/arbitraries.ts';
import { play } from '../../../support/molkky.ts';
import { player } from '../../../support/players.ts';
import { outcomes, TestClub } from '../../../support/sheets.ts';

test('a match played under any rules comes back from an export with the same result', () => {
  const endings = fc.constantFrom([], [], [{ type: 'forfeited', sides: [0] }]);
  fc.assert(
    fc.property(anyMatch, endings, (view, ending) => {
      fc.pre(view.status === 'finished' || ending.length > 0);
      const [from, to] = [new TestClub(), new TestClub()];
      const fixture = { tournament: 't', id: '1-1' };
      from.write({
        players: view.setup.sides.flat().map((id) => player(id, `Name ${id}`)),
        matches: [append(view.match, [...ending, { type: 'amended', setup: { fixture } }], 9999)],
      });
      const summaries = [...from.views.values()].map(summarise);
      expect(parseOutcomeCache(makeOutcomeCache(summaries))).toEqual(summaries);
      expect(outcomes(to.import(from.export().matches))).toEqual(['add']);
      expect(to.rankings()).toEqual(from.rankings());
      if (ending.length === 0) expect(to.export().matches).toBe(from.export().matches);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [true, 'rated'],
  [false, 'unrated'],
])('an exported forfeit with Rated %s is %s once corrected', (rated, standing) => {
  const [from, to] = [new TestClub(), new TestClub()];
  const changes = [
    { type: 'amended', setup: { rated } },
    { type: 'forfeited', sides: [0] },
  ];
  const { match, setup } = play('5');
  from.write({
    players: setup.sides.flat().map((id) => player(id, `Name ${id}`)),
    matches: [append(match, changes, 9999)],
  });
  const [imported] = to.import(from.export().matches).writes.matches;
  const outcome = { places: [1, 2], scores: [50, 20] };
  to.write({ matches: [append(imported, [{ type: 'recorded', outcome }], to.now)] });
  expect(to.club.matches).toMatchObject([{ standing }]);
});
