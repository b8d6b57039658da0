import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '../../../../src/domain/core/content.ts';
import { foldWith } from '../../../../src/domain/core/fold.ts';
import { eventKey } from '../../../../src/domain/core/log-content.ts';
import { logsOf } from '../../../../src/domain/core/match.ts';
import { extendMatch, mergeMatch } from '../../../../src/domain/core/merge.ts';
import {
  chooseVersion,
  firstDifference,
  openChoice,
} from '../../../../src/domain/core/versions.ts';
import { playAccepted, withShuffle } from '../../support/arbitraries.ts';
import { A_WINS, B_WINS, decide, logged, newGame, play, rulesFor } from '../../support/molkky.ts';

const YEAR = 365 * 86_400;
const matchOf = (game) => (typeof game === 'string' ? play(game).match : (game.match ?? game));
const mergeAll = (games) => games.map(matchOf).reduce((a, b) => mergeMatch(a, b, rulesFor));

/** The same in either order. */
function merged(...games) {
  expect(mergeAll(games.toReversed())).toEqual(mergeAll(games));
  return mergeAll(games);
}

const viewOf = (match) => foldWith(rulesFor, match);
const scoresOf = (match) => viewOf(match).outcome.scores;
const choices = (match) => openChoice(match, rulesFor).map(({ view }) => view.outcome.scores);
const later = ({ id, events }, by) => ({
  id,
  events: events.map((one) => ({ ...one, at: one.at + by })),
});
const extended = (match, ...changes) =>
  extendMatch(
    match,
    changes.map((change) => ({ ...change, at: 1 })),
    rulesFor,
  );

function chosen(match, scores) {
  const open = openChoice(match, rulesFor);
  const { position } = open.find(({ view }) => `${view.outcome.scores}` === `${scores}`);
  return chooseVersion(match, position, rulesFor, 1);
}

// Three finished versions of a game that began with a miss, ending 0-2, 0-3 and 0-4.
const [TWO, THREE, FOUR] = [B_WINS, '0 2 0 1 0', '0 3 0 1 0'];

describe('one log', () => {
  test.each([
    ['more throws', '5 7', '5 7 3'],
    ['an Undo of the win', A_WINS, `${A_WINS} U`],
    ['a correction', A_WINS, `${A_WINS} #2=5`],
  ])('that extends the other by %s stands', (_what, shorter, longer) => {
    expect(merged(shorter, longer)).toEqual(matchOf(longer));
  });

  test('is the same game whenever it was entered, and whatever the order of its keys', () => {
    const match = matchOf('5 7 3');
    expect(merged(match, later(match, 4)).versions).toBeUndefined();
    expect(merged(match, JSON.parse(canonicalJson(match))).versions).toBeUndefined();
    expect(scoresOf(merged(later(match, YEAR), '5 7 3 1'))).toEqual([8, 8]);
  });

  test('keeps its free text when an equal one lacks it', () => {
    const penalty = { type: 'penalised', side: 0, set: 0, keepScore: true };
    const [bare, explained] = [penalty, { ...penalty, reason: 'Shouting' }].map(
      (entry) => logged(play('5'), [{ type: 'entered', entry }]).match,
    );
    expect(merged(bare, explained)).toEqual(explained);
  });

  test('that was deleted is not brought back by an old copy', () => {
    expect(viewOf(merged(logged(play('5'), [{ type: 'deleted' }]), '5')).deleted).toBe(true);
  });
});

describe('of logs that fork', () => {
  test.each(['0 quit', '0 pause', '0 5 5 5 5 5 5 5 5 5 5 5'])(
    'a finished one is not displaced by "%s", whatever the clock says',
    (left) => {
      for (const skew of [-YEAR, YEAR]) {
        const match = merged(B_WINS, later(matchOf(left), skew));
        expect([viewOf(match).status, scoresOf(match), choices(match)]).toEqual([
          'finished',
          [0, 2],
          [],
        ]);
      }
    },
  );

  test('one of two finished ones counts by no clock, and the user is shown where they differ', () => {
    const match = merged(TWO, THREE);
    for (const skew of [-YEAR, YEAR]) {
      expect(scoresOf(merged(later(matchOf(TWO), skew), THREE))).toEqual(scoresOf(match));
    }
    expect(choices(match).toSorted()).toEqual([
      [0, 2],
      [0, 3],
    ]);
    expect(firstDifference(openChoice(match, rulesFor).map(({ view }) => view))).toBe(1);
  });

  test.each([
    ['a slip that was undone', '0 9 U 1 0 1 0'],
    ['a pause', '0 pause 1 0 1 0'],
  ])('two that differ by %s are no choice to make', (_what, line) => {
    expect(choices(merged(B_WINS, line))).toEqual([]);
  });

  test('a deletion covers only the versions that its author had seen', () => {
    const deleted = extended(merged(TWO, THREE), { type: 'deleted' });
    expect(viewOf(merged(deleted, TWO, THREE)).deleted).toBe(true);
    expect(viewOf(merged(deleted, FOUR))).toMatchObject({
      deleted: false,
      outcome: { scores: [0, 4] },
    });
  });

  test('an undone import does not displace the match as another phone corrected it', () => {
    const outcome = (second) => ({ places: [1, 2], scores: [50, second] });
    const [started] = newGame().match.events;
    const row = extended(
      { id: 'm1', events: [{ ...started, imported: true }] },
      { type: 'recorded', outcome: outcome(30) },
    );
    const undone = extended(row, { type: 'deleted', import: 'i1' });
    const match = merged(undone, extended(row, { type: 'recorded', outcome: outcome(31) }));
    expect([viewOf(match).deleted, scoresOf(match)]).toEqual([false, [50, 31]]);
  });

  test('an exported row yields to its game, also once that is corrected or deleted', () => {
    const game = play(A_WINS);
    const [started] = game.match.events;
    const row = (scores) =>
      extended(
        { id: 'm1', events: [{ ...started, imported: true }] },
        { type: 'recorded', outcome: { places: [1, 2], scores } },
      );
    for (const version of [game, play(`${A_WINS} #2=5`), logged(game, [{ type: 'deleted' }])]) {
      expect(merged(row(game.outcome.scores), version)).toEqual(version.match);
    }
    expect(choices(merged(row([50, 9]), game))).toEqual([game.outcome.scores, [50, 9]]);
  });
});

describe('a choice', () => {
  const both = merged(TWO, THREE);

  test.each([[[0, 2]], [[0, 3]]])('of %j stands, and is not asked again', (scores) => {
    const match = merged(chosen(both, scores), TWO, THREE, both);
    expect([scoresOf(match), choices(match)]).toEqual([scores, []]);
  });

  test.each([[[0, 2]], [[0, 3]]])('of %j survives a third version, which is shown', (scores) => {
    expect(choices(merged(chosen(both, scores), FOUR))).toEqual([scores, [0, 4]]);
  });

  test('survives a change of players', () => {
    const sides = [['x'], ['y']];
    const match = merged(
      extended(chosen(both, [0, 3]), { type: 'amended', setup: { sides } }),
      both,
    );
    expect([viewOf(match).setup.sides, scoresOf(match), choices(match)]).toEqual([
      sides,
      [0, 3],
      [],
    ]);
  });

  test('is cancelled by an opposing one, and can be made again', () => {
    const opposed = merged(chosen(both, [0, 2]), chosen(both, [0, 3]));
    expect(choices(opposed)).toEqual(choices(both));
    for (const scores of choices(both)) {
      const settled = merged(chosen(opposed, scores), opposed);
      expect([scoresOf(settled), choices(settled)]).toEqual([scores, []]);
    }
  });

  test('of one unfinished version does not hide the other once that is finished', () => {
    const picked = chosen(merged('0 1', '0 2'), [0, 1]);
    expect([scoresOf(picked), choices(picked)]).toEqual([[0, 1], []]);
    expect(scoresOf(merged(picked, THREE))).toEqual([0, 3]);
  });

  test('is made by editing: Undo does not switch to the other version', () => {
    const reopened = extended(both, ...decide(viewOf(both), 'U').value);
    expect(viewOf(merged(reopened, both))).toMatchObject({
      status: 'playing',
      outcome: { scores: scoresOf(both) },
    });
  });
});

// Few words, so that versions often extend each other, often fork, and often end.
const version = fc
  .array(fc.constantFrom('0', '0', '0', '1', 'U', 'quit', 'pause'), { maxLength: 9 })
  .chain((words) => fc.tuple(fc.constant(playAccepted(newGame(), words)), fc.nat(4), fc.nat(2)))
  .map(([view, mark, skew]) => {
    const type = ['deleted', 'chosen', 'rejected'][mark];
    return later((type ? logged(view, [{ type }]) : view).match, skew * YEAR);
  });
const versions = fc.array(version, { minLength: 2, maxLength: 7 });

test('any order and grouping of merges gives one result, and repeating changes nothing', () => {
  fc.assert(
    fc.property(withShuffle(versions), ([all, [first, ...rest]]) => {
      const match = mergeAll(all);
      expect(mergeMatch(mergeAll(rest), first, rulesFor)).toEqual(match);
      expect(mergeAll([match, ...all, match])).toEqual(match);
    }),
  );
});

test('merging loses no entry', () => {
  const keys = (events) => events.map(eventKey).join();
  fc.assert(
    fc.property(versions, (all) => {
      const kept = logsOf(mergeAll(all)).map(keys);
      for (const { events } of all)
        expect(kept.some((log) => log.startsWith(keys(events)))).toBe(true);
    }),
  );
});
