import type { Seconds } from '../../core/record.ts';
import { type Fixture, type FixtureSlot, isBye, isInBracket } from '../fixture.ts';

/** Follows the expected ends of matches, to say when the sides of later ones will be known. */
export class Feeders {
  readonly #ends = new Map<Fixture, Seconds>();
  readonly #byId: Map<string, Fixture>;
  /** By group, and under null for all of them. */
  readonly #tables = new Map<number | null, { left: number; end: Seconds }>();
  readonly #undrawn: Seconds;

  /** `undrawn` is how long the rounds that have no fixtures yet will take. */
  constructor(unplayed: readonly Fixture[], from: Seconds, undrawn: Seconds) {
    this.#undrawn = undrawn;
    this.#tables.set(null, { left: 0, end: from });
    this.#byId = new Map(
      unplayed.filter(({ stage }) => isInBracket(stage)).map((one) => [one.id, one]),
    );
    for (const fixture of unplayed) if (!isBye(fixture)) this.#count(fixture, 1, from);
  }

  #count({ stage }: Fixture, change: number, end: Seconds): void {
    if (isInBracket(stage)) return;
    for (const group of stage.group === null ? [null] : [null, stage.group]) {
      const table = this.#tables.get(group) ?? { left: 0, end };
      table.left += change;
      table.end = Math.max(table.end, end);
      this.#tables.set(group, table);
    }
  }

  expect(fixture: Fixture, end: Seconds): void {
    this.#ends.set(fixture, end);
    this.#count(fixture, -1, end);
  }

  /** Infinite while one of its matches has no expected end. */
  tableEndsAt(group: number | null = null): Seconds {
    const { left = 0, end = 0 } = this.#tables.get(group) ?? {};
    return left > 0 ? Infinity : end + this.#undrawn;
  }

  #filledAt({ entrants, source }: FixtureSlot): Seconds {
    if (entrants) return 0;
    if (!source || !('fixture' in source))
      return this.tableEndsAt(source && 'group' in source ? source.group : null);
    const feeder = this.#byId.get(source.fixture);
    if (!feeder) return 0;
    return isBye(feeder) ? this.knownAt(feeder) : (this.#ends.get(feeder) ?? Infinity);
  }

  /** 0 if its sides are known already. */
  knownAt({ sides }: Fixture): Seconds {
    return sides.reduce((last, slot) => Math.max(last, this.#filledAt(slot)), 0);
  }
}
