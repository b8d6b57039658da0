import { dequal } from 'dequal';
import { MeetingCounts, pairOff } from './matching.ts';
import { circleRound } from './round-robin.ts';
import { TABLE_SIZE } from './settings.ts';
import type { PairedMatch, Pairing } from './tournament.ts';
import { whistRound } from './whist.ts';

const SPARE_PAIRS = 8;
/** Over fewer of its rounds, a whist schedule repeats opponents who need not meet again. */
const WHIST_SHARE = 2 / 3;

interface PartnerHistory {
  partners: MeetingCounts;
  opponents: MeetingCounts;
}

function historyOf(rounds: readonly Pairing[]): PartnerHistory {
  const history = { partners: new MeetingCounts(), opponents: new MeetingCounts() };
  for (const { sides } of rounds.flatMap(({ tables }) => tables)) {
    for (const [a = '', b = ''] of sides) history.partners.add(a, b);
    for (const a of sides[0]) for (const b of sides[1]) history.opponents.add(a, b);
  }
  return history;
}

/** Those of the circle where they are new to each other; otherwise as few repeats as can be. */
function partnersFor(
  playing: readonly string[],
  circle: string[][],
  met: MeetingCounts,
): string[][] {
  const repeats = (a: string, b: string): number => met.count(a, b) ** 2;
  const isNew = ([a = '', b = '']: readonly string[]): boolean => repeats(a, b) === 0;
  const kept = circle.filter((pair) => isNew(pair) && pair.every((id) => playing.includes(id)));
  const keeping = (some: string[][]): string[][] => {
    const paired = new Set(some.flat());
    const others = playing.filter((id) => !paired.has(id));
    return [...some, ...pairOff(others, repeats)];
  };
  // Pairing everybody afresh is slow in a large field, where breaking up a few pairs will do.
  const tries = [kept, kept.slice(0, -SPARE_PAIRS)].map(keeping);
  return tries.find((pairs) => pairs.every(isNew)) ?? keeping([]);
}

/**
 * Seats one round. Those who have sat out least sit out, and partners and then opponents repeat as
 * little as they can. A field of 4n or 4n + 1 that stays together has every partner exactly once.
 */
function pairGreedily(
  players: readonly string[],
  otherRounds: readonly Pairing[],
  round: number,
): Pairing {
  const { partners, opponents } = historyOf(otherRounds);
  const circle = circleRound(players.length, round - 1).map((pair) =>
    pair.map((position) => players[position] ?? ''),
  );
  const rests = otherRounds.flatMap(({ resting }) => resting);
  const inCircle = circle.flat();
  const resting = players
    .map((id) => ({ id, sat: rests.filter((other) => other === id).length }))
    .sort((a, b) => a.sat - b.sat || inCircle.indexOf(a.id) - inCircle.indexOf(b.id))
    .slice(0, players.length % TABLE_SIZE)
    .map(({ id }) => id);

  const playing = players.filter((id) => !resting.includes(id));
  const familiarity = (ours: string[], theirs: string[]): number =>
    ours.reduce((sum, a) => theirs.reduce((all, b) => all + opponents.count(a, b) ** 2, sum), 0);
  const tables = pairOff(partnersFor(playing, circle, partners), familiarity).map(
    ([home = [], away = []], index): PairedMatch => ({ number: index + 1, sides: [home, away] }),
  );
  return { round, tables, resting };
}

/** One round of `rounds`. A whist schedule is followed for as long as the other rounds have kept to it. */
export function pairRotating(
  players: readonly string[],
  otherRounds: readonly Pairing[],
  round: number,
  rounds: number,
): Pairing {
  const isWhist =
    rounds >= WHIST_SHARE * (players.length - 1) &&
    otherRounds.every((other) => dequal(other, whistRound(players, other.round)));
  return (isWhist && whistRound(players, round)) || pairGreedily(players, otherRounds, round);
}
