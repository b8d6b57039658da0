import { A_WINS, aOn, play, START } from '../unit/support/molkky.ts';
import { player } from '../unit/support/players.ts';

/** Aino, whose id is `a`, against Ben, whose id is `b`: one game a day, in the tests' notation. */
export function thrownGames(lines) {
  const match = lines.map(
    (line, sequence) =>
      play(line, { id: `m${sequence}`, sequence, playedAt: START + sequence * 86_400 }).match,
  );
  return { player: [player('a', 'Aino'), player('b', 'Ben')], match };
}

/** Aino always makes a 2, and a 7 one time in three. */
export const WEAK_ON_SEVEN = [...Array(6).fill(`${aOn(43)} 0 1 0 1 7`), ...Array(12).fill(A_WINS)];
