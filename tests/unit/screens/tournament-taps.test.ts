// The real store on a database in memory. Only the dialogs and the phone's hardware are stood in for.
import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { enter, undo } from '../../../src/domain/core/commands.ts';
import { mergeAll } from '../../../src/domain/records/changes.ts';
import { performer } from '../../../src/screens/game/perform.ts';
import { deleteMatch } from '../../../src/screens/match/tournament-hooks.ts';
import { ask } from '../../../src/screens/tournaments/ask.tsx';
import { loadedClub } from '../../../src/store/club/club.ts';
import { act } from '../../../src/store/play/play.ts';
import { loadRules, registerGames } from '../../../src/store/rules.ts';
import { commit } from '../../../src/store/saving/commit.ts';
import { whenSaved } from '../../../src/store/saving/saving.ts';
import { appStore } from '../../../src/store/state.ts';
import { storage } from '../../../src/store/storage.ts';
import { isHarmless } from '../../../src/store/tournaments/fixtures.ts';
import { A_WINS, play } from '../support/molkky.ts';
import { Organiser } from '../support/organiser.ts';
import { leaving } from '../support/tournaments.ts';

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [], userAgent: '' });
  vi.stubGlobal('addEventListener', () => undefined);
});
vi.mock('../../../src/storage/tabs.ts', () => ({
  connectTabs: () => ({ announce: vi.fn(), onOutsideChange: vi.fn() }),
}));
vi.mock('../../../src/components/Toast.tsx', () => ({ showToast: vi.fn() }));
vi.mock('../../../src/screens/tournaments/ask.tsx', () => ({ ask: vi.fn() }));

registerGames({ molkky: { rules: () => import('../../../src/games/molkky/rules/index.ts') } });

const stored = (id) => appStore.getState().matches.get(id);
const throwing = (points) => (view) => enter(view, { type: 'throw', points });
const tapOn = (id, check = isHarmless) =>
  performer({ view: stored(id), ui: { tags: () => [] } }, check);

function tapUntilSaved(id, decide) {
  const onSaved = vi.fn();
  return vi.waitFor(() => {
    tapOn(id)(decide, onSaved);
    expect(onSaved).toHaveBeenCalledOnce();
  });
}

async function open({ records }) {
  await loadRules();
  commit(mergeAll(records));
  await loadedClub();
}

/** Resolves, once the warning is up, to the function that answers it. */
const warning = () =>
  new Promise((shown) => ask.mockImplementationOnce(() => new Promise((answer) => shown(answer))));

beforeEach(async () => {
  ask.mockReset();
  await whenSaved();
  await storage.transact('readwrite', async ({ keys, delete: remove }) => {
    for (const key of await keys('')) remove(key);
  });
  appStore.setState(appStore.getInitialState(), true);
});

describe('the winning tap of a tournament’s game', () => {
  /** a needs 2. After a walkover, d has gone on to win the final. */
  async function oneThrowLeft(afterWalkover) {
    const phone = Organiser.of('singleElimination', 'a b c d');
    const game = phone.scoreLive('a', 'd');
    phone.throwIn(game, '12 1 12 1 12 1 12 1');
    if (afterWalkover) phone.run(leaving('a'));
    const final = afterWalkover && phone.type('b 50-10 c, d 50-10 b')[1];
    await open(phone);
    return { game, final };
  }

  test('is taken with the tap where it voids nothing', async () => {
    const { game } = await oneThrowLeft(false);
    tapOn(game)(throwing(2));
    expect(stored(game).status).toBe('finished');
  });

  test('is taken once, and before any later tap, while the tournament is still being read', async () => {
    const { game } = await oneThrowLeft(false);
    const tap = tapOn(game, () => false);
    for (const points of [2, 2, 1]) tap(throwing(points));
    await vi.waitFor(() => expect(stored(game).status).toBe('finished'), 10_000);
    expect([stored(game).outcome.scores, stored(game).steps.length]).toEqual([[50, 4], 9]);
    expect(ask).not.toHaveBeenCalled();
  });

  test('waits for the warning, and is saved together with what it voids', async () => {
    const [{ game, final }, asked] = [await oneThrowLeft(true), warning()];
    tapOn(game)(throwing(2));
    const answer = await asked;
    expect([stored(game).status, stored(final).isVoid]).toEqual(['playing', false]);
    answer(true);
    await vi.waitFor(() => expect(stored(game).status).toBe('finished'));
    expect(stored(final).isVoid).toBe(true);
  });

  test('changes nothing if the warning is declined, and play goes on', async () => {
    const [{ game, final }, asked] = [await oneThrowLeft(true), warning()];
    tapOn(game)(throwing(2));
    (await asked)(false);
    await tapUntilSaved(game, undo);
    expect([stored(game).steps.length, stored(final).isVoid]).toEqual([7, false]);
  });

  test('is not given to the next side if another tab has thrown meanwhile', async () => {
    const [{ game, final }, asked] = [await oneThrowLeft(true), warning()];
    tapOn(game)(throwing(2));
    const answer = await asked;
    act(game, throwing(1));
    answer(true);
    await tapUntilSaved(game, throwing(5));
    expect([stored(game).outcome.scores, stored(final).isVoid]).toEqual([[49, 9], false]);
  });
});

describe('deleting a game', () => {
  test('outside tournaments it is deleted at once', async () => {
    const [{ id, match }, onDone] = [play(A_WINS), vi.fn()];
    await open({ records: { match: [match] } });
    deleteMatch(stored(id), onDone);
    expect([stored(id).deleted, onDone.mock.calls.length]).toEqual([true, 1]);
  });

  test('in a tournament it waits for the warning, and Undo brings back what it voided', async () => {
    const phone = Organiser.of('singleElimination', 'a b c d');
    const [semi, , final] = phone.type('a 50-10 d, b 50-10 c, a 50-10 b');
    await open(phone);
    const asked = warning();
    const deleted = new Promise((onDone) => deleteMatch(stored(semi), onDone));
    const answer = await asked;
    expect(stored(semi).deleted).toBe(false);
    answer(true);
    const undoIt = await deleted;
    expect([stored(semi).deleted, stored(final).isVoid]).toEqual([true, true]);
    undoIt();
    expect([stored(semi).deleted, stored(final).isVoid]).toEqual([false, false]);
  });
});
