// Over HTTP/1.1 a browser has six connections to a server, for all its tabs. Web Locks need https,
// so the tabs tell each other what they follow, and those who asked first get the streams.

/** The other two connections are for loading and saving. */
const MOST_STREAMS = 4;
const RENEW_MS = 3_000;

/** A tab that has crashed says no goodbye. */
const FORGET_MS = 10_000;

type Word = [word: 'hello' | 'here' | 'bye', ticket: string];

/** Calls `onChange` now and whenever the answer is another. Gives the function that leaves the queue. */
export function queueForStream(onChange: (mayStream: boolean) => void): () => void {
  const ticket = `${Date.now()} ${Math.random()}`;
  const channel = new BroadcastChannel('fifty:streams');
  const heardAt = new Map<string, number>();
  const say = (word: Word[0]): void => channel.postMessage([word, ticket] satisfies Word);
  let mayStream: boolean | undefined;

  const decide = (): void => {
    for (const [other, at] of heardAt) if (Date.now() - at > FORGET_MS) heardAt.delete(other);
    const may = [...heardAt.keys()].filter((other) => other < ticket).length < MOST_STREAMS;
    if (may === mayStream) return;
    mayStream = may;
    onChange(may);
  };
  channel.onmessage = ({ data: [word, other] }: MessageEvent<Word>) => {
    if (word === 'bye') heardAt.delete(other);
    else heardAt.set(other, Date.now());
    if (word === 'hello') say('here');
    decide();
  };
  const timer = setInterval(() => {
    say('here');
    decide();
  }, RENEW_MS);
  say('hello');
  decide();

  return () => {
    clearInterval(timer);
    say('bye');
    channel.close();
  };
}
