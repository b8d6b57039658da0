import { backupOf } from '../../support/backups.ts';
import { playerIdFor } from '../../support/format-1-ids.ts';
import { play, START } from '../../unit/support/molkky.ts';
import { player } from '../../unit/support/players.ts';

const MATCHES_A_PLAYER = 20;
const MATCHES_A_DAY = 20;
const GAME = '12 3 7 0 9 5 0 8 11 6 4 2 10 0 12 7 0 9 1 5 8';

/** A backup of finished four-player games, 21 throws and some 2 kB each. */
export function clubBackup(count) {
  const names = Array.from(
    { length: count / MATCHES_A_PLAYER },
    (_, index) => `Player ${index + 1}`,
  );
  const players = names.map((name) => player(playerIdFor(name), name));
  const { events } = play(GAME, { players: 4 }).match;

  const matches = Array.from({ length: count }, (_, sequence) => {
    const earlier =
      Math.floor(sequence / MATCHES_A_DAY) * 86_400 + (sequence % MATCHES_A_DAY) * 600;
    const [started, ...throws] = events.map((event) => ({ ...event, at: event.at - earlier }));
    const sides = [0, 1, 2, 3].map((seat) => [players[(sequence * 7 + seat) % players.length].id]);
    const setup = { ...started.setup, sides, sequence, playedAt: START - earlier };
    return { id: `m${sequence}`, events: [{ ...started, setup }, ...throws] };
  });
  return backupOf({ player: players, match: matches }, START);
}
