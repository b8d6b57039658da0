import { describe, expect, test, vi } from 'vitest';
import { demoClub } from '../../../../src/domain/club/demo.ts';
import { blankDraft, checkDraft } from '../../../../src/domain/club/result-draft.ts';
import { isDemo } from '../../../../src/domain/core/player.ts';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { seeded } from '../../../support/days.ts';
import { DAY_ONE, LETTERS } from '../../support/club.ts';

// The games' texts ask the browser for its language as they load.
vi.stubGlobal('navigator', { languages: ['en-GB'] });
const { GAMES } = await import('../../../../src/games/registry.ts');

describe.each(Object.keys(GAMES))('%s', async (game) => {
  const [{ rules }, { club }] = await Promise.all([GAMES[game].rules(), GAMES[game].club()]);

  test('plays a demo club of past, finished games that can be stored', () => {
    let ids = 0;
    const sources = { now: DAY_ONE, random: seeded(1), newId: () => `id${ids++}` };
    const { players, views } = demoClub(LETTERS, [{ rules, play: club.demo }], sources);
    expect(players.filter(isDemo)).toHaveLength(LETTERS.length);
    expect(views.length).toBeGreaterThan(20);
    for (const { match, lastPlayedAt } of views) {
      expect(parseMatch(withFormatVersion(match), () => rules).ok).toBe(true);
      expect(lastPlayedAt).toBeLessThan(DAY_ONE);
    }
  });

  test('refuses its own blank form', () => {
    expect(checkDraft(blankDraft(club.shape), club.shape)).toMatchObject({
      code: 'empty',
      side: 0,
    });
  });
});

test.each([
  ['molkky', [[50, 50]], false],
  ['molkky', [[41, 41]], true],
  [
    'molkky',
    [
      [50, 30],
      [30, 50],
    ],
    true,
  ],
  ['euchre', [[12, 12]], true],
])('%s can end level on %j: %s', async (game, sets, allowed) => {
  expect((await GAMES[game].club()).club.shape.allowsTie(sets)).toBe(allowed);
});
