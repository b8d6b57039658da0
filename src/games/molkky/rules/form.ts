import { sumBy } from 'es-toolkit';
import type { Seconds } from '../../../domain/core/record.ts';

/** Games that follow one another, up to the one that was played at `playedAt`. */
export interface Spell {
  playedAt: Seconds;
  throws: number;
  points: number;
}

/** A mean of this many throws is good to about 0.7 points. */
export const SPELL_THROWS = 30;
const MOST_SPELLS = 12;

/** Joins games, oldest first, into spells of enough throws each. The oldest takes what is left. */
export function spellsOf(games: readonly Spell[]): Spell[] {
  const size = Math.max(SPELL_THROWS, sumBy(games, ({ throws }) => throws) / MOST_SPELLS);
  const spells: Spell[] = [];
  let remaining = sumBy(games, ({ throws }) => throws);
  for (const { playedAt, throws, points } of games.toReversed()) {
    if (throws === 0) continue;
    const [open] = spells;
    if (open && (open.throws < size || remaining < SPELL_THROWS)) {
      open.throws += throws;
      open.points += points;
    } else spells.unshift({ playedAt, throws, points });
    remaining -= throws;
  }
  return spells;
}
