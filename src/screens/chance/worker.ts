import type { Answer, ChanceService, Question } from '../../games/common/chance-worker.ts';

export interface ChanceWorker {
  ask<Method extends keyof ChanceService>(
    method: Method,
    ...inputs: Parameters<ChanceService[Method]>
  ): ReturnType<ChanceService[Method]>;
  /** What has not been answered yet fails. The next question starts it again. */
  stop(): void;
}

/** Nothing is fetched until the first question. */
export function chanceWorker(start: () => Worker): ChanceWorker {
  const waiting = new Map<number, (value: unknown) => void>();
  let worker: Worker | undefined;
  let asked = 0;

  const settle = ({ id, value }: Answer): void => {
    waiting.get(id)?.(value);
    waiting.delete(id);
  };
  const stop = (): void => {
    worker?.terminate();
    worker = undefined;
    for (const id of waiting.keys()) settle({ id });
  };
  const ask = (method: Question['method'], ...inputs: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker ??= start();
      worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
      worker.onerror = stop;
      asked += 1;
      waiting.set(asked, (value) => (value ? resolve(value) : reject(new Error('No forecast'))));
      worker.postMessage({ id: asked, method, inputs } satisfies Question);
    });
  return { ask: ask as ChanceWorker['ask'], stop };
}

const shared = new Map<() => Worker, ChanceWorker>();

/** One for each game, which lasts as long as the page. */
export function sharedWorker(start: () => Worker): ChanceWorker {
  const worker = shared.get(start) ?? chanceWorker(start);
  shared.set(start, worker);
  return worker;
}
