import { useLayoutEffect, useState } from 'preact/hooks';

/** The result of `load`, or undefined until it comes. A failure goes to the error page. */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  if (state.error) throw state.error;
  return state.value;
}
