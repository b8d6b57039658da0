import type { DemoPlay } from '../../../domain/club/demo.ts';
import type { MolkkyCommand } from '../rules/entries.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { type MolkkyState, pointsNeeded } from '../rules/state.ts';

export const demo: DemoPlay<MolkkyState> = {
  lineups: [
    [1, 1, 1, 1],
    [1, 1, 1],
    [2, 2],
  ],
  move(state, skills, random): MolkkyCommand {
    const side = state.turn ?? 0;
    const skill = skills[side] ?? 0;
    const upTo = (most: number): number => 1 + Math.floor(random() * most);
    if (random() < 0.24 - 0.16 * skill) return { type: 'throw', points: 0 };
    const needed = pointsNeeded(state, side);
    const aimedAt = needed <= PIN_COUNT ? needed : PIN_COUNT + 1 - upTo(6);
    return { type: 'throw', points: random() < 0.2 + 0.4 * skill ? aimedAt : upTo(7) };
  },
};
