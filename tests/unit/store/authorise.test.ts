// The real store on a database in memory, with a PIN set. The test answers the prompt.
import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { askForPin } from '../../../src/components/PinDialog.tsx';
import { enter, undo } from '../../../src/domain/core/commands.ts';
import { appendToMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { hasPin } from '../../../src/platform/pin.ts';
import { readRecords } from '../../../src/storage/read.ts';
import { now } from '../../../src/store/clock-and-ids.ts';
import { act } from '../../../src/store/play/play.ts';
import { endPlaySession } from '../../../src/store/play/sessions.ts';
import { loadRules, registerGames } from '../../../src/store/rules.ts';
import { commit, commitOrFail, showThenWrite } from '../../../src/store/saving/commit.ts';
import { whenSaved } from '../../../src/store/saving/saving.ts';
import { appStore } from '../../../src/store/state.ts';
import { storage } from '../../../src/store/storage.ts';
import { A_WINS, play } from '../support/molkky.ts';
import { Organiser } from '../support/organiser.ts';
import { player, renamed, withEvent } from '../support/players.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [], userAgent: '' }));
vi.mock('../../../src/storage/tabs.ts', () => ({
  connectTabs: () => ({ announce: vi.fn(), onOutsideChange: vi.fn() }),
}));
vi.mock('../../../src/platform/pin.ts', () => ({ hasPin: vi.fn() }));
vi.mock('../../../src/components/PinDialog.tsx', () => ({ askForPin: vi.fn() }));

registerGames({ molkky: { rules: () => import('../../../src/games/molkky/rules/index.ts') } });

const ANA = player('a', 'Ana');
const shown = (id) => appStore.getState().matches.get(id);
const stored = async () => (await readRecords(storage)).records;

beforeEach(async () => {
  askForPin.mockReset();
  hasPin.mockReturnValue(true);
  await Promise.all([whenSaved(), loadRules()]);
  await storage.transact('readwrite', async ({ keys, delete: remove }) => {
    for (const key of await keys('')) remove(key);
  });
  appStore.setState(appStore.getInitialState(), true);
  const match = [play(A_WINS, { id: 'old' }).match, play('5', { id: 'playing' }).match];
  showThenWrite(mergeAll({ player: [ANA], match }));
  await whenSaved();
});

test('a throw shows before the call returns', () => {
  const onSaved = vi.fn();
  void act('playing', (view) => enter(view, { type: 'throw', points: 7 }), [], onSaved);
  expect([shown('playing').outcome.scores, onSaved.mock.calls.length]).toEqual([[5, 7], 1]);
});

test('so does Undo on an old game, where no PIN is set', () => {
  hasPin.mockReturnValue(false);
  void act('old', undo);
  expect(shown('old').status).toBe('playing');
});

test('a cancelled PIN changes nothing, and the PIN is asked for again each time', async () => {
  const [before, onSaved] = [await stored(), vi.fn()];
  askForPin.mockResolvedValueOnce(false).mockResolvedValueOnce(true).mockResolvedValueOnce(false);
  expect(await act('old', undo, [], onSaved)).toEqual({ ok: false, code: 'cancelled' });
  await whenSaved();
  expect([shown('old').status, await stored(), onSaved.mock.calls]).toEqual([
    'finished',
    before,
    [],
  ]);
  await act('old', undo, [], onSaved);
  expect([shown('old').status, onSaved.mock.calls.length]).toEqual(['playing', 1]);
  expect((await commit(mergeAll({ player: [renamed(ANA, 'Anna')] }))).code).toBe('cancelled');
});

test('a change is refused if its match has changed while the PIN was typed', async () => {
  askForPin.mockImplementation(async () =>
    showThenWrite([appendToMatch('old', [{ type: 'amended', setup: { rated: false } }], now())]),
  );
  expect([(await act('old', undo)).code, shown('old').status]).toEqual(['changed', 'finished']);
});

test.each([commit, commitOrFail])(
  'what the caller checks is checked after the PIN',
  async (save) => {
    let isCurrent = true;
    askForPin.mockImplementation(async () => {
      isCurrent = false;
      return true;
    });
    const saved = await save(
      mergeAll({ player: [renamed(ANA, 'Anna')] }),
      undefined,
      () => isCurrent,
    );
    expect([saved.code, (await stored()).player]).toEqual(['changed', [ANA]]);
  },
);

test.each([
  ['an Undo of an old result', { match: [play(`${A_WINS} U`, { id: 'old' }).match] }, true],
  ['a rename', { player: [renamed(ANA, 'Anna')] }, true],
  ['a new game', { match: [play(A_WINS, { id: 'new' }).match] }, false],
  ['a game that has gone on', { match: [play('5 7', { id: 'playing' }).match] }, false],
  ['an archived player', { player: [withEvent(ANA, { type: 'archived' })] }, false],
  ['a tournament', Organiser.of('roundRobin', 'x y z').records, false],
])('a restore that brings %s is held against what is stored', async (_, records, asks) => {
  appStore.setState(appStore.getInitialState(), true);
  const before = JSON.stringify(await stored());
  const { ok } = await commitOrFail(mergeAll(records));
  expect([askForPin.mock.calls.length, ok]).toEqual([Number(asks), !asks]);
  expect(JSON.stringify(await stored()) === before).toBe(asks);
});

test('erasing a play session asks, and keeping it does not', async () => {
  const onEnded = vi.fn();
  await endPlaySession('erase', onEnded);
  expect([askForPin.mock.calls.length, onEnded.mock.calls.length]).toEqual([1, 0]);
  await endPlaySession('keep', onEnded);
  expect([askForPin.mock.calls.length, onEnded.mock.calls.length]).toEqual([1, 1]);
  expect(appStore.getState().index.keepRecords).toBe(true);
});
