/** What a feed shows at one moment. */
export interface Moment {
  /** Of letters, digits and punctuation. Equal contents have equal ids, in every process. */
  id: string;
  /** What to send, as JSON, to those who have the moment `known`. That is empty if they have none. */
  since(known: string): unknown;
}

/** Something that many can follow. Those who follow one name share one `look`. */
export interface Feed {
  /** It has to name all that `look` depends on, since the first watcher's feed serves the rest. */
  name: string;
  /** When one of them is woken, the feed looks again. */
  topics: readonly string[];
  /**
   * Reads the tables. Undefined if the thing is gone, which ends its streams. `woken` has the topics
   * that were woken since the last look, and twice a minute all of them.
   */
  look(woken: ReadonlySet<string>): Promise<Moment | undefined>;
  /**
   * The least time between two looks, for a feed that is costly and need not be instant.
   * A function is given how many watchers were just sent an update.
   */
  pauseMs?: number | ((sent: number) => number);
}

/** A watcher's right to a feed. It is checked again twice a minute, and when `topic` is woken. */
export interface Pass {
  /** Passes of one name are checked once for all. */
  name: string;
  topic: string;
  /** Gives false, or throws a `Problem`, if it no longer holds. */
  holds(): Promise<boolean>;
}
