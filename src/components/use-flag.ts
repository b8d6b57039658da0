import { createStore } from 'zustand/vanilla';
import { readPreference, writePreference } from '../platform/preferences.ts';
import { useStore } from '../store/use-store.ts';

const changed = createStore<Record<string, boolean>>(() => ({}));

/** An on/off preference of this browser, in step wherever it is shown. */
export function useFlag(name: string, byDefault: boolean): [boolean, (on: boolean) => void] {
  const chosen = useStore(changed, (flags) => flags[name]);
  const saved = readPreference(name);
  const set = (on: boolean): void => {
    writePreference(name, on ? 'on' : 'off');
    changed.setState({ [name]: on });
  };
  return [chosen ?? (saved === null ? byDefault : saved === 'on'), set];
}
