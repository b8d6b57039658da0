import { readFileSync } from 'node:fs';
import { play, START } from '../unit/support/molkky.ts';
import { playerIdFor } from './format-1-ids.ts';

const MATCHES_A_PLAYER = 20;
const MATCHES_A_DAY = 20;
const GAME = '12 3 7 0 9 5 0 8 11 6 4 2 10 0 12 7 0 9 1 5 8';

/** Finished four-player games, 21 throws and some 2 kB each, with 20 of them on a day. */
export function manyMatches(count) {
  const names = Array.from({ length: count / MATCHES_A_PLAYER }, (_, at) => `Player ${at + 1}`);
  const { events } = play(GAME, { players: 4 }).match;
  const matches = Array.from({ length: count }, (_, sequence) => {
    const earlier =
      Math.floor(sequence / MATCHES_A_DAY) * 86_400 + (sequence % MATCHES_A_DAY) * 600;
    const [started, ...throws] = events.map((event) => ({ ...event, at: event.at - earlier }));
    const seated = [0, 1, 2, 3].map((seat) => names[(sequence * 7 + seat) % names.length]);
    const sides = seated.map((name) => [playerIdFor(name)]);
    const setup = { ...started.setup, sides, sequence, playedAt: START - earlier };
    return { id: `m${sequence}`, events: [{ ...started, setup }, ...throws] };
  });
  return { names, matches };
}

/** Those games as format 1 stored them, by key, with a play session for each day. */
export function format1Database(count) {
  const { names, matches } = manyMatches(count);
  const { index } = JSON.parse(readFileSync('tests/fixtures/format-1/database.json', 'utf8'));
  const players = names.map((name) => ({
    id: playerIdFor(name),
    events: [{ type: 'created', at: 100, name }],
  }));
  const sessions = Array.from({ length: count / MATCHES_A_DAY }, (_, day) => ({
    id: `day${day}`,
    startedAt: START - day * 86_400 - MATCHES_A_DAY * 600,
    lastPlayedAt: START - day * 86_400,
    matches: matches.slice(day * MATCHES_A_DAY, (day + 1) * MATCHES_A_DAY).map(({ id }) => id),
  }));
  const records = Object.entries({ player: players, match: matches, session: sessions }).flatMap(
    ([kind, all]) => all.map((record) => [`${kind}:${record.id}`, { format: 1, ...record }]),
  );
  const lobby = { roster: names.slice(0, 2), recentNames: [], nextSequence: count };
  return {
    index: { ...index, ...lobby, unfinished: [], recent: [], session: null },
    ...Object.fromEntries(records),
  };
}
