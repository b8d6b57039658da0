import { useEffect, useState } from 'preact/hooks';
import type { ApiFailure } from '../../platform/api.ts';
import { follow } from '../../sync/follow.ts';
import { loadRules } from '../rules.ts';

export interface Followed<Value> {
  /** Undefined until the first update. */
  value?: Value;
  problem?: ApiFailure['code'];
  /** How far the server's clock is ahead of this device's, in ms. */
  clockAhead: number;
}

/** What a stream's updates add up to. It begins once every game's rules are there for `take`. */
export function useFollowed<Update, Value>(
  path: string,
  take: (before: Value | undefined, update: Update) => Value,
  token = '',
): Followed<Value> {
  const [followed, setFollowed] = useState<Followed<Value>>({ clockAhead: 0 });
  useEffect(() => {
    let current: Followed<Value> = { clockAhead: 0 };
    const show = (changes: Partial<Followed<Value>>): void => {
      current = { ...current, ...changes };
      setFollowed(current);
    };
    const following = loadRules().then(
      () =>
        follow<Update>(path, {
          headers: token ? { 'Watch-Token': token } : undefined,
          onUpdate: (update) => show({ value: take(current.value, update) }),
          onConnection: (problem, clockAhead) => show({ problem, ...(!problem && { clockAhead }) }),
        }),
      () => show({ problem: 'NO_SIGNAL' }),
    );
    show({});
    return () => void following.then((stop) => stop?.());
  }, [path, token]);
  return followed;
}
