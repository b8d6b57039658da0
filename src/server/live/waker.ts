/** Tells listeners to look again. It carries no data: the tables are the truth. */
export class Waker {
  readonly #listeners = new Map<string, Set<() => void>>();

  /** Passes topics on to the other processes, where there can be any. */
  relay: ((topics: readonly string[]) => void) | undefined;

  /** Gives the function that ends it. */
  listen(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  /** In every process. Call it after the commit. */
  wake(...topics: string[]): void {
    this.wakeHere(topics);
    this.relay?.(topics);
  }

  /** Without topics, every listener. */
  wakeHere(topics: Iterable<string> = this.#listeners.keys()): void {
    const woken = new Set([...topics].flatMap((topic) => [...(this.#listeners.get(topic) ?? [])]));
    for (const listener of woken) listener();
  }
}
