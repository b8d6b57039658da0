// Hands out colours, so that no two players share one until the palette runs out.
import { minBy, partition, sortBy } from 'es-toolkit';
import { HUES, type Look } from './look.ts';
import { givenLook, isDemo, lookOf, type Player, personOf, playerStatus } from './player.ts';
import { positioned } from './record.ts';

type KnownPlayers = ReadonlyMap<string, Player>;

function createdAt({ events }: Player): number {
  return events[0]?.at ?? 0;
}

export class ColourDealer {
  /** The known players who had no colour, each with one now. The oldest had first pick. */
  readonly caughtUp: Player[];
  private readonly uses = new Map<number, number>();

  constructor(known: KnownPlayers) {
    const people = [...known.values()].filter(
      (one) => personOf(known, one.id) === one && playerStatus(one) !== 'deleted' && !isDemo(one),
    );
    const [coloured, plain] = partition(people, (one) => givenLook(one) !== undefined);
    for (const player of coloured) this.count(lookOf(player).hue);
    this.caughtUp = sortBy(plain, [createdAt, 'id']).map((player) => this.deal(player));
  }

  /**
   * For somebody new, whose look was chosen to differ from those who play beside them. That comes
   * first once every colour is taken.
   */
  confirm(look: Look): Look {
    return HUES.every((hue) => this.uses.has(hue)) ? look : { ...look, hue: this.take(look.hue) };
  }

  /** For a player who has no colour yet. They keep that of their name if they can. */
  deal(player: Player): Player {
    const look = { hue: this.take(lookOf(player).hue) };
    const dealt = positioned({ type: 'styled', look } as const, 0, createdAt(player));
    return { id: player.id, events: player.events.toSpliced(1, 0, dealt) };
  }

  /** The least used hue, which is `wanted` if no other is used less. */
  private take(wanted: number): number {
    return this.count(minBy([wanted, ...HUES], (hue) => this.uses.get(hue) ?? 0) ?? wanted);
  }

  private count(hue: number): number {
    this.uses.set(hue, (this.uses.get(hue) ?? 0) + 1);
    return hue;
  }
}

/** What to save for these new players: each with a colour, and every known player who lacked one. */
export function withColours(known: KnownPlayers, made: readonly Player[]): Player[] {
  if (made.length === 0) return [];
  const dealer = new ColourDealer(known);
  return [...dealer.caughtUp, ...made.map((player) => dealer.deal(player))];
}
