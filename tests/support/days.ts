import { enter } from '../../src/domain/core/commands.ts';
import { newPlayer } from '../../src/domain/core/find-player.ts';
import { foldMatch } from '../../src/domain/core/fold.ts';
import { hashId } from '../../src/domain/core/ids.ts';
import { append, startMatch } from '../../src/domain/core/match.ts';
import { shuffled } from '../../src/domain/core/order.ts';
import { makeFragment } from '../../src/domain/formats/share-link.ts';
import { rules } from '../../src/games/molkky/rules/index.ts';
import { deflate } from '../../src/platform/compression.ts';

export const MIDSUMMER = Date.UTC(2026, 5, 20, 12) / 1000;

/** A linear congruential generator: small, and the same everywhere. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A day of random games, with the uneven pauses and changing order of real ones. */
export function randomDay({ names, games, seed = 1, throws = Infinity }) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const players = names.map((name) =>
    newPlayer(hashId(name).slice(0, 12), name, MIDSUMMER - below(1e6)),
  );
  const matches = [];
  let at = MIDSUMMER;
  while (matches.length < games) {
    at += 60 + below(600);
    const sides = shuffled(players, random).map(({ id }) => [id]);
    const setup = {
      game: 'molkky',
      options: rules.defaultOptions,
      sides,
      playedAt: at,
      sequence: matches.length,
      rated: true,
    };
    let view = foldMatch(rules, startMatch(hashId(`${seed} ${at}`), setup, at));
    while (view.status === 'playing' && view.steps.length < throws) {
      at += 5 + below(115);
      const { value } = enter(view, { type: 'throw', points: below(13) });
      view = foldMatch(rules, append(view.match, value, at));
    }
    if (throws === Infinity || view.steps.length === throws) matches.push(view.match);
  }
  return { players, matches };
}

export async function fragmentOf({ players, matches }) {
  return (await makeFragment({ player: players, match: matches }, deflate)).value;
}
