import { describe, expect, test } from 'vitest';
import {
  EMPTY_INDEX,
  endIdleSession,
  endSession,
} from '../../../src/storage/device/index-state.ts';
import { notePlay } from '../../../src/storage/device/listing.ts';
import { listingOf } from '../../../src/storage/device/listing-of.ts';
import { fileIntoSessions, spanOf } from '../../../src/storage/device/session-filing.ts';
import { A_WINS, logged, play, rulesFor } from '../support/molkky.ts';

const HOUR = 3_600;

const note = (index, view, at, isNew = false) =>
  notePlay(index, listingOf(view, isNew, rulesFor), at);

/** Notes each of these positions of one match, which is new at an empty one. */
const after = (index, lines, at = 0, id = 'm1') =>
  lines.reduce((noted, line) => note(noted, play(line, { id }), at, line === ''), index);

const oneWin = after(EMPTY_INDEX, ['', A_WINS]);

describe('playing', () => {
  test('opens a session, which a match joins when it ends', () => {
    expect(after(EMPTY_INDEX, [''], 9).session).toMatchObject({ startedAt: 9, matches: [] });
    expect(oneWin.session.matches).toEqual(['m1']);
  });

  test('a win that is undone is unfinished, and in the session once when won again', () => {
    const reopened = after(oneWin, [`${A_WINS} U`]);
    expect(reopened).toMatchObject({ unfinished: ['m1'], recent: [] });
    const again = after(reopened, [`${A_WINS} U 0`, `${A_WINS} U 0 1 2`]);
    expect(again).toMatchObject({ session: { matches: ['m1'] }, recent: ['m1'], unfinished: [] });
  });

  test('keeps the session open', () => {
    const busy = after(oneWin, ['', A_WINS], 5 * HOUR, 'm2');
    expect(endIdleSession(busy, 10 * HOUR).session.matches).toEqual(['m1', 'm2']);
  });

  test('a game resumed the next day ends in that day’s session', () => {
    const index = after(after(oneWin, ['', '5'], 60, 'm2'), [A_WINS], 24 * HOUR, 'm2');
    expect(index.session.matches).toEqual(['m2']);
    expect(index.ended).toMatchObject([{ session: { matches: ['m1'] } }]);
  });

  test('Undo and Redo on an old game leave it out of today’s session', () => {
    const today = after(endSession(oneWin, false), ['', A_WINS], 48 * HOUR, 'm2');
    const index = after(today, [`${A_WINS} U`, `${A_WINS} U U`, `${A_WINS} U U R R`], 49 * HOUR);
    expect(index).toMatchObject({ session: today.session, unfinished: [], reopened: [] });
  });

  test('deleting or correcting an old game is not play', () => {
    const ended = endSession(oneWin, false);
    expect(note(ended, logged(play(A_WINS), [{ type: 'deleted' }]), 9).session).toBeNull();
    expect(after(ended, [`${A_WINS} #2=5`]).session).toBeNull();
  });
});

describe('ending', () => {
  test('comes after six hours without play, and not sooner', () => {
    expect(endIdleSession(oneWin, 6 * HOUR - 1)).toBe(oneWin);
    expect(endIdleSession(oneWin, 6 * HOUR).session).toBeNull();
  });

  test.each([7 * HOUR, 1e9, -1e9])('by a clock that moved %i s erases nothing', (now) => {
    const erasing = { ...oneWin, keepRecords: false };
    const ended = [{ session: oneWin.session, erase: false }];
    expect(endIdleSession(erasing, now).ended).toEqual(ended);
    expect(after(erasing, [''], now, 'm2').ended).toEqual(ended);
  });

  test('with erasing answers for that session alone', () => {
    const index = endSession(oneWin, true);
    expect(index).toMatchObject({ keepRecords: null, ended: [{ erase: true }] });
  });

  test('twice ends one session', () => {
    expect(endSession(endSession(oneWin)).ended).toHaveLength(1);
  });
});

describe('filing games from elsewhere', () => {
  const span = (id, hour) => ({ id, from: hour * HOUR, to: (hour + 1) * HOUR });
  const spans = [span('a', 10), span('b', 16), span('c', 23)];
  const sessions = fileIntoSessions([], spans);

  test('splits them at gaps of six hours, in any order', () => {
    expect(sessions.map(({ matches }) => matches)).toEqual([['a', 'b'], ['c']]);
    expect(fileIntoSessions([], spans.toReversed())).toEqual(sessions);
  });

  test('widens a session that is near, and gives only that one', () => {
    expect(fileIntoSessions(sessions, [span('d', 7)])).toEqual([
      { ...sessions[0], startedAt: 7 * HOUR, matches: ['a', 'b', 'd'] },
    ]);
  });

  test('changes nothing when repeated', () => {
    expect(fileIntoSessions(sessions, spans)).toEqual(sessions);
  });
});

test('a played game whose date is edited keeps its length', () => {
  const game = play(A_WINS);
  const length = game.lastPlayedAt - game.setup.playedAt;
  const from = game.setup.playedAt + 100 * HOUR;
  const moved = logged(game, [{ type: 'amended', setup: { playedAt: from } }]);
  expect(spanOf(moved)).toEqual({ id: game.id, from, to: from + length });
});
