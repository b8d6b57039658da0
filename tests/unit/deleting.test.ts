import { beforeEach, expect, test, vi } from 'vitest';
import { deleteMatch } from '../../src/screens/match/tournament-hooks.ts';
import { confirmMatch } from '../../src/screens/tournaments/Elsewhere.tsx';
import { logChange } from '../../src/store/play.ts';
import { A_WINS, logged, play } from './support/molkky.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));
vi.mock('../../src/components/pin-gate.ts', () => ({ withPin: (action) => action() }));
vi.mock('../../src/components/Toast.tsx', () => ({}));
vi.mock('../../src/screens/tournaments/Elsewhere.tsx', () => ({ confirmMatch: vi.fn() }));
vi.mock('../../src/store/play.ts', () => ({ logChange: vi.fn() }));

beforeEach(() => vi.clearAllMocks());

test('a game outside tournaments is deleted at once', () => {
  const [view, onDone] = [play(A_WINS), vi.fn()];
  deleteMatch(view, onDone);
  expect(logChange).toHaveBeenCalledWith(view.id, { type: 'deleted' });
  expect(onDone).toHaveBeenCalled();
});

test('a tournament’s game is deleted only once what that voids has been confirmed', async () => {
  const fixture = { tournament: 't1', id: '1-1' };
  deleteMatch(logged(play(A_WINS), [{ type: 'amended', setup: { fixture } }]), vi.fn());
  await vi.dynamicImportSettled();
  const [after, confirm] = confirmMatch.mock.lastCall;
  expect(after.deleted).toBe(true);
  expect(logChange).not.toHaveBeenCalled();
  confirm();
  expect(logChange).toHaveBeenCalledWith(after.id, { type: 'deleted' });
});
