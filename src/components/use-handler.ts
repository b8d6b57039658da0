import { useCallback, useRef } from 'preact/hooks';

/** One function for all renders, which calls the latest `handler`. It does not undo a `memo`. */
export function useHandler<Input>(handler: (input: Input) => void): (input: Input) => void {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((input) => latest.current(input), []);
}
