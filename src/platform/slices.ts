/** Long work tells how far it has got, and stops by throwing once it is cancelled. */
export interface ProgressWatcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

const SLICE_MS = 24;

/** A message and not a timer, which a background tab would hold up for a second each time. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Runs a generator to its end, and lets the page paint and take taps in between. */
export async function inSlices<Value>(
  work: Generator<number | undefined, Value>,
  { signal, onProgress }: ProgressWatcher,
): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) return step.value;
    if (step.value !== undefined) onProgress(step.value);
    await breathe();
  }
}
