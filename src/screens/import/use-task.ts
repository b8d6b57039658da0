import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ProgressWatcher } from '../../platform/slices.ts';

export interface TaskProgress<Value> {
  /** The last result, which stays on screen until the next one comes. */
  value?: Value;
  /** Whether `value` is the result of the present inputs. */
  current: boolean;
}

/** Like `useLoaded`, for long work: it is cancelled when its inputs change. Null starts none. */
export function useTask<Value>(
  start: (watch: ProgressWatcher) => Promise<Value> | null,
  onProgress: ProgressWatcher['onProgress'],
  inputs: readonly unknown[],
): TaskProgress<Value> {
  const run = useMemo(() => new AbortController(), inputs);
  const [done, setDone] = useState<{ run?: AbortController; value?: Value; error?: unknown }>({});
  useEffect(() => {
    const { signal } = run;
    start({ signal, onProgress })?.then(
      (value) => signal.aborted || setDone({ run, value }),
      (error: unknown) => signal.aborted || setDone({ run, error }),
    );
    return () => run.abort();
  }, [run]);
  if (done.error) throw done.error;
  return { value: done.value, current: done.run === run };
}
