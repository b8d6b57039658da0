import { meanBy } from 'es-toolkit';
import { foldMatch, type MatchView } from '../core/fold.ts';
import type { Rules } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { type MatchEvent, type Setup, startMatch } from '../core/match.ts';
import { shuffled } from '../core/order.ts';
import type { Player } from '../core/player.ts';
import { newRecord, type Seconds } from '../core/record.ts';
import { DAY } from './reminders.ts';

/** How a game plays itself for the demo club. */
export interface DemoPlay<State = unknown> {
  /** The line-ups of a club evening, each as the size of every side. */
  lineups: readonly (readonly number[])[];
  /** The next command. `skills` has each side's, from 0 to 1. */
  move(state: State, skills: readonly number[], random: () => number): unknown;
}

export interface DemoSources {
  now: Seconds;
  random(): number;
  newId(): string;
}

export interface DemoGame {
  rules: Rules;
  play: DemoPlay;
}

const WEEKS = 22;
const SECONDS_A_MOVE = 35;
const SECONDS_A_GAME = 30 * 60;

function playOut(
  { rules, play }: DemoGame,
  setup: Setup,
  skills: readonly number[],
  { random, newId }: DemoSources,
): MatchView {
  const { id, events: started } = startMatch(newId(), setup, setup.playedAt);
  const events: MatchEvent[] = [...started];
  let state = rules.start(setup);
  while (rules.turn(state) !== null && events.length < LIMITS.entries) {
    const decided = rules.decide(state, play.move(state, skills, random));
    if (!decided.ok) break;
    for (const entry of decided.value) {
      const time = events.length * SECONDS_A_MOVE;
      events.push({ type: 'entered', at: setup.playedAt + time, entry });
      state = rules.evolve(state, entry, time, SECONDS_A_MOVE);
    }
  }
  return foldMatch(rules, { id, events });
}

/** Made-up people, the first the most skilful, and some months of their games by the real rules. */
export function demoClub(
  names: readonly string[],
  games: readonly DemoGame[],
  sources: DemoSources,
): { players: Player[]; views: MatchView[] } {
  const { now, random, newId } = sources;
  const founded = now - (7 * WEEKS + 1) * DAY;
  const people = names.map((name, position) => ({
    id: newId(),
    name,
    skill: 1 - position / names.length,
  }));
  const evenings = Array.from({ length: 7 * WEEKS }, (_, day) => 7 * WEEKS - day)
    .filter((daysAgo) => daysAgo % 7 === 1 || random() < 0.12)
    .map((daysAgo) => now - daysAgo * DAY);

  const views: MatchView[] = [];
  for (const evening of evenings) {
    for (const game of games) {
      const lineups = game.play.lineups.filter(() => random() < 0.7);
      for (const [round, sizes] of lineups.entries()) {
        const waiting = shuffled(people, random);
        const sides = sizes.map((size) => waiting.splice(0, size));
        const setup = {
          game: game.rules.id,
          options: game.rules.defaultOptions,
          sides: sides.map((side) => side.map(({ id }) => id)),
          playedAt: evening + round * SECONDS_A_GAME,
          sequence: round,
          rated: true,
        };
        const skills = sides.map((side) => meanBy(side, ({ skill }) => skill));
        views.push(playOut(game, setup, skills, sources));
      }
    }
  }
  const players = people.map(
    ({ id, name }): Player => newRecord(id, { type: 'created', name, demo: true }, founded),
  );
  return { players, views: views.filter(({ status }) => status === 'finished') };
}
