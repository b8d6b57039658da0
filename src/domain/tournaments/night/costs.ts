import type { Pairing } from '../tournament.ts';

/** Each aim outweighs all that the next can add up to. */
const REPEATED_PARTNER = 2 ** 39;
const REPEATED_OPPONENT = 2 ** 25;
const WIDEST_GAP = 500;

/** What a round is judged by. Players go by their position among those present. */
export interface Costs {
  partnered(a: number, b: number): number;
  opposed(a: number, b: number): number;
  /** Of the game whose two sides are the `size` players from `at` on, and the `size` after them. */
  ofGame(seats: readonly number[], at: number, size: number): number;
}

/** Without ratings, any sides are as good as any others. */
export function costsFor(
  present: readonly string[],
  rounds: readonly Pairing[],
  ratings: readonly number[] | null,
): Costs {
  const count = present.length;
  const positions = new Map(present.map((id, position) => [id, position]));
  const [partners, opponents] = [new Uint8Array(count * count), new Uint8Array(count * count)];
  for (const { sides } of rounds.flatMap(({ tables }) => tables)) {
    const seated = sides.map((ids) => ids.flatMap((id) => positions.get(id) ?? []));
    for (const ours of seated) {
      for (const theirs of seated) {
        const met = ours === theirs ? partners : opponents;
        for (const a of ours)
          for (const b of theirs) met[a * count + b] = (met[a * count + b] ?? 0) + 1;
      }
    }
  }
  const partnered = (a: number, b: number): number => partners[a * count + b] ?? 0;
  const opposed = (a: number, b: number): number => opponents[a * count + b] ?? 0;

  const ofGame: Costs['ofGame'] = (seats, at, size) => {
    const [middle, end] = [at + size, at + 2 * size];
    let [cost, lead] = [0, 0];
    for (let one = at; one < end; one += 1) {
      const a = seats[one] as number;
      lead += (one < middle ? 1 : -1) * (ratings?.[a] ?? 0);
      for (let other = one + 1; other < end; other += 1) {
        const b = seats[other] as number;
        cost +=
          one < middle === other < middle
            ? REPEATED_PARTNER * partnered(a, b)
            : REPEATED_OPPONENT * opposed(a, b);
      }
    }
    return cost + Math.min(Math.round(Math.abs(lead) / size), WIDEST_GAP) ** 2;
  };
  return { partnered, opposed, ofGame };
}
