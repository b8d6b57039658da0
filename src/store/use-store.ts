import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';
import { type AppState, appStore } from './state.ts';

/** Renders again when the selected value changes. Select a stored value, not a fresh object. */
export function useStore<State, Slice>(
  store: StoreApi<State>,
  select: (state: State) => Slice,
): Slice {
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const slice = select(store.getState());
  const latest = useRef({ select, slice });
  latest.current = { select, slice };

  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(latest.current.select(store.getState()), latest.current.slice)) render();
    };
    check();
    return store.subscribe(check);
  }, [store]);
  return slice;
}

export function useApp<Slice>(select: (state: AppState) => Slice): Slice {
  return useStore(appStore, select);
}
