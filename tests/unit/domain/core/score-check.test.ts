import { describe, expect, test, vi } from 'vitest';
import { doubtWords } from '../../../../src/components/doubt-words.ts';
import { placesFrom, totalsOf } from '../../../../src/domain/club/result-draft.ts';
import type { Rules } from '../../../../src/domain/core/game.ts';
import type { Outcome } from '../../../../src/domain/core/match.ts';
import { scoreDoubt } from '../../../../src/domain/core/score-check.ts';
import { rules as euchre } from '../../../../src/games/euchre/rules/index.ts';
import { rules as kocurme } from '../../../../src/games/kocurme/rules/index.ts';
import { rules as molkky } from '../../../../src/games/molkky/rules/index.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';

// The words for a doubt ask for the browser's language.
vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

/** "50-31 20-50" is two sets. Places follow from the scores unless they come after a slash. */
function typed(text: string): Outcome {
  const [played = '', given] = text.split(' / ');
  const sets = played.split(' ').map((set) => set.split('-').map(Number));
  const places = given?.split(' ').map(Number) ?? placesFrom(sets);
  return { places, scores: totalsOf(sets), ...(sets.length > 1 && { sets }) };
}

function table(rules: Rules, rows: [options: unknown, score: string, code: string | null][]): void {
  test.each(rows)('under %j, %s gives %s', (options, score, code) => {
    expect(scoreDoubt(rules, typed(score), options)?.code ?? null).toBe(code);
  });
}

describe('Mölkky', () => {
  const { casual, competition, children, molkkout, 'two-sets': twoSets } = PRESETS;
  const refereed = { ...casual, competition: true };
  table(molkky, [
    [casual, '50-31', null],
    [casual, '500-31', 'tooHigh'],
    [casual, '50-50', 'severalReached'],
    [casual, '50-50 / 1 2', 'severalReached'],
    [casual, '12-40 / 1 2', null],
    [casual, '30-30', 'noneReached'],
    [casual, '50-31 / 2 1', 'wrongPlaces'],
    [casual, '50-12-40 / 1 2 3', null],
    [casual, '50-12-40 / 1 2 2', 'wrongPlaces'],
    [casual, '50-3 50-4', 'tooManySets'],
    [{ ...casual, playOn: true }, '50-50-3 / 2 1 3', null],
    [{ ...casual, playOn: true }, '50-50-3', 'severalReached'],
    [refereed, '45-30', 'noneReached'],
    [{ ...refereed, roundLimit: 8 }, '45-30', null],
    [{ ...refereed, roundLimit: 8 }, '45-30 / 2 1', 'wrongPlaces'],
    [children, '50-31', 'tooHigh'],
    [children, '20-10', 'noneReached'],
    [competition, '50-49 0-50 50-49', null],
    [competition, '50-49 0-50 50-49 / 2 1', 'wrongPlaces'],
    [competition, '50-49 50-50 50-3', 'severalReached'],
    [competition, '50-49 0-50', 'unfinished'],
    [competition, '50-1 50-2 50-3', 'tooManySets'],
    [competition, '100-148 / 1 2', null],
    [competition, '50-31', 'unfinished'],
    [twoSets, '50-20 20-50 / 2 1', null],
    [twoSets, '50-20 40-50 / 2 1', 'wrongPlaces'],
    [twoSets, '101-70', 'tooHigh'],
    [molkkout, '64-60', null],
    [molkkout, '20-20', 'unfinished'],
    [null, '500-31', 'tooHigh'],
    [null, '55-31', 'tooHigh'],
    [null, '50-50', 'severalReached'],
    [null, '50-31 / 2 1', 'wrongPlaces'],
    [null, '25-13', null],
    [null, '30-30', null],
    [null, '100-83', null],
    [null, '100-83 / 2 1', 'wrongPlaces'],
    [null, '50-49 0-50 50-49', null],
    [null, '50-20 50-30 / 2 1', 'wrongPlaces'],
  ]);
});

describe('Euchre', () => {
  table(euchre, [
    [{ target: 10 }, '10-7', null],
    [{ target: 10 }, '9-13', null],
    [{ target: 10 }, '10-10', 'severalReached'],
    [{ target: 10 }, '100-7', 'tooHigh'],
    [{ target: 10 }, '9-7', 'noneReached'],
    [{ target: 10 }, '10-7 / 2 1', 'wrongPlaces'],
    [{ hands: 8 }, '10-10', null],
    [{ hands: 8 }, '17-2', null],
    [{ hands: 8 }, '4-3', 'wrongHands'],
    [{ hands: 8 }, '31-0', 'wrongHands'],
    [null, '10-10', null],
    [null, '100-7', 'tooHigh'],
    [null, '10-7-3', 'wrongSides'],
  ]);
});

describe('Köçürme', () => {
  table(kocurme, [
    [{}, '25-23', null],
    [{}, '24-24', null],
    [null, '40-31', 'totalTooHigh'],
    [{}, '25-23 / 2 1', 'wrongPlaces'],
    [{}, '20-5 / 2 1', null],
    [{}, '10-10', 'unfinished'],
    [{}, '24-23', 'unfinished'],
  ]);
});

test('a doubt names its set', () => {
  const doubt = scoreDoubt(molkky, typed('50-49 50-50 50-3'), PRESETS.competition);
  expect(doubt && doubtWords(doubt)).toBe('Set 2: Only one player or team can reach 50.');
});
