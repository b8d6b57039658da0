// Mölkky with pins on a field, to test win chance against something that is not its model. A player
// looks for the best spot to aim at, the stick lands near it, and what falls is stood up further off.
import { playedMatches } from '../../src/domain/club/chance/evidence.ts';
import { buildClub } from '../../src/domain/club/club.ts';
import { rateGame } from '../../src/domain/club/ladder.ts';
import { NO_SETTINGS } from '../../src/domain/club/settings.ts';
import { summarise } from '../../src/domain/club/summary.ts';
import { newPlayer } from '../../src/domain/core/find-player.ts';
import { foldMatch } from '../../src/domain/core/fold.ts';
import { shuffled } from '../../src/domain/core/order.ts';
import { rules } from '../../src/games/molkky/rules/index.ts';
import { FORMATION, pointsFor } from '../../src/games/molkky/rules/pins.ts';
import { isOnLastChance, pointsNeeded, throwerOf } from '../../src/games/molkky/rules/state.ts';
import { seeded } from './days.ts';

// In metres. The thrower stands at the origin.
const DISTANCE = 3.5;
const PIN_WIDTH = 0.06;
/** Half the stick's length plus half a pin, and how far it sweeps before and behind where it lands. */
const REACH = { across: 0.14, along: 0.2 };
/** How far the best and the worst player are off sideways, at 3.5 m. Length is harder to judge. */
const SCATTER = { best: 0.06, worst: 0.17, along: 1.5 };
/** A player imagines this many throws at each spot, and so often picks one that is not the best. */
const IMAGINED = 3;
const LINEUPS = [
  [1, 1],
  [1, 1],
  [1, 1, 1],
  [1, 1, 1, 1],
  [2, 2],
];

const normal = (random) =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function openingPins() {
  return FORMATION.flatMap((numbers, row) =>
    numbers.map((number, at) => ({
      number,
      x: (at - (numbers.length - 1) / 2) * PIN_WIDTH,
      y: DISTANCE + row * PIN_WIDTH,
    })),
  );
}

function felledBy({ scatter }, aim, pins, random) {
  const spread = (scatter * Math.hypot(aim.x, aim.y)) / DISTANCE;
  const x = aim.x + spread * normal(random);
  const y = aim.y + SCATTER.along * spread * normal(random);
  return pins.filter(
    (pin) => Math.abs(pin.x - x) < REACH.across && Math.abs(pin.y - y) < REACH.along,
  );
}

const pointsOf = (felled) => pointsFor(felled.map(({ number }) => number));

function chooseAim(player, state, pins, random) {
  const needed = pointsNeeded(state, state.turn);
  const missCost = isOnLastChance(state, state.turn) ? 30 : player.caution;
  const worth = (points) => {
    if (points === 0) return -missCost;
    if (points === needed) return 25;
    return points > needed ? -15 : needed > 12 ? points : 0;
  };
  const prospects = pins.map((pin) => {
    let total = 0;
    for (let tried = 0; tried < IMAGINED; tried += 1)
      total += worth(pointsOf(felledBy(player, pin, pins, random)));
    return total;
  });
  return pins[prospects.indexOf(Math.max(...prospects))];
}

function playGame(id, setup, players, random) {
  const pins = openingPins();
  const events = [{ type: 'started', at: setup.playedAt, setup }];
  // Everybody has good days and bad.
  const today = players.map((side) =>
    side.map((one) => ({ ...one, scatter: one.scatter * Math.exp(0.1 * normal(random)) })),
  );
  for (let state = rules.start(setup); state.turn !== null; ) {
    const player = today[state.turn][throwerOf(state.sides[state.turn])];
    const felled = felledBy(player, chooseAim(player, state, pins, random), pins, random);
    for (const pin of felled) {
      pin.x += 0.25 * normal(random);
      pin.y += 0.6 * random();
    }
    const [entry] = rules.decide(state, { type: 'throw', points: pointsOf(felled) }).value;
    events.push({ type: 'entered', at: setup.playedAt + events.length, entry });
    state = rules.evolve(state, entry, 0, 0);
  }
  return foldMatch(rules, { id, events });
}

/** A club that starts with no records, and plays casual games an hour apart. */
export function fieldClub({ games, players = 24, seed = 50 }) {
  const random = seeded(seed);
  const people = Array.from({ length: players }, (_, at) => ({
    id: `p${at}`,
    scatter: SCATTER.best + (SCATTER.worst - SCATTER.best) * random(),
    caution: 4 * random(),
  }));
  const views = Array.from({ length: games }, (_, sequence) => {
    const waiting = shuffled(people, random);
    const sides = LINEUPS[sequence % LINEUPS.length].map((size) => waiting.splice(0, size));
    const setup = {
      game: rules.id,
      options: rules.defaultOptions,
      sides: sides.map((side) => side.map(({ id }) => id)),
      playedAt: 1_700_000_000 + 3_600 * sequence,
      sequence,
      rated: true,
    };
    return playGame(`m${sequence}`, setup, sides, random);
  });
  const records = people.map(({ id }, at) => newPlayer(id, `Player ${at + 1}`, 100));
  const byId = new Map(records.map((record) => [record.id, record]));
  const club = buildClub(views.map(summarise), byId, NO_SETTINGS);
  const viewOf = new Map(views.map((view) => [view.id, view]));
  return {
    views,
    players: records,
    ladder: rateGame(club, rules.id),
    played: playedMatches(club, rules.id),
    read: async (ids) => ids.map((id) => viewOf.get(id)),
  };
}
