import { PIN_COUNT } from './pins.ts';
import {
  inMolkkout,
  isOnLastChance,
  type MolkkyState,
  pointsNeeded,
  roundFor,
  sideAt,
  sidesPlaying,
  throwsBefore,
} from './state.ts';

/** Only what follows from the scores. Where the pins stand, the app cannot know. */
export type Advice =
  | { type: 'playSafe'; misses: number }
  | { type: 'finish'; points: number }
  /** Scoring from `least` up leaves a total, `from` or more, that one throw can finish. */
  | { type: 'setUp'; least: number; most: number; from: number; to: number }
  /** No throw gets there yet: these are the totals to aim for. */
  | { type: 'aimFor'; from: number; to: number }
  | { type: 'threat'; side: number; points: number };

function ownAdvice(state: MolkkyState, side: number): Advice {
  const { target } = state.options;
  const points = pointsNeeded(state, side);
  if (points <= PIN_COUNT) return { type: 'finish', points };
  const from = target - PIN_COUNT;
  const least = points - PIN_COUNT;
  if (least > PIN_COUNT) return { type: 'aimFor', from, to: target - 1 };
  return { type: 'setUp', least, most: PIN_COUNT, from, to: target - points + PIN_COUNT };
}

/** The opponents who can finish with their next throw, in the order in which they get it. */
function threats(state: MolkkyState, due: number, lastRound: boolean): Advice[] {
  const others = sidesPlaying(state).filter((side) => side !== due);
  const later = others.filter((side) => throwsBefore(state, due, side));
  return [...later, ...others.filter((side) => !later.includes(side))]
    .filter((side) => sideAt(state, side).owed === 0)
    .filter((side) => !lastRound || roundFor(state, side) === state.round)
    .map((side) => ({ type: 'threat' as const, side, points: pointsNeeded(state, side) }))
    .filter(({ points }) => points <= PIN_COUNT);
}

/** For the side that is due, most pressing first. In a last round there is no throw to set up. */
export function advise(state: MolkkyState, lastRound: boolean): Advice[] {
  const due = state.turn;
  if (due === null || inMolkkout(state)) return [];
  const { misses } = sideAt(state, due);
  const own = ownAdvice(state, due);
  const advice: (Advice | false)[] = [
    misses > 0 && isOnLastChance(state, due) && { type: 'playSafe', misses },
    (own.type === 'finish' || !lastRound) && own,
    ...threats(state, due, lastRound),
  ];
  return advice.filter((item) => item !== false);
}
