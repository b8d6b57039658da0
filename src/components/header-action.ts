import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';

export const HEADER_ACTION = 'max-sm:w-11 max-sm:px-0 sm:ml-2';

export const headerActionStore = createStore<{ actions: JSX.Element | null }>(() => ({
  actions: null,
}));

/** Puts a screen's own actions in the header, in place of "New game". */
export function useHeaderActions(render: () => JSX.Element, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    headerActionStore.setState({ actions: render() });
    return () => headerActionStore.setState({ actions: null });
  }, inputs);
}
