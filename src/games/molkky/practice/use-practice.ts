import { useEffect, useMemo } from 'preact/hooks';
import { type AvatarPerson, avatarFor } from '../../../components/Avatar.tsx';
import {
  type Attempt,
  inAttemptOrder,
  isAttemptDeleted,
  playerOfAttempt,
  startOf,
} from '../../../domain/core/attempt.ts';
import { labelOf } from '../../../domain/core/names.ts';
import type { Player } from '../../../domain/core/player.ts';
import { seatFinder } from '../../../storage/device/seating.ts';
import { practiceStore, readAttempts } from '../../../store/practice/attempts.ts';
import { findThrower, throwerStore } from '../../../store/practice/thrower.ts';
import { useApp, useStore } from '../../../store/use-store.ts';
import { rules } from '../rules/index.ts';
import { type AttemptRun, foldAttempt, type MolkkyAttempt } from '../rules/practice/run.ts';

export interface Thrower extends AvatarPerson {
  id: string;
}

/** A throw folds only its own attempt again. */
const folded = new WeakMap<Attempt, AttemptRun>();

export function runFor(attempt: Attempt): AttemptRun {
  // It was checked against this game's schemas when it was read.
  const run = folded.get(attempt) ?? foldAttempt(attempt as MolkkyAttempt);
  folded.set(attempt, run);
  return run;
}

/** Gives whom an id stands for, with a number if another player has the same name. */
export function throwerFinder(
  players: ReadonlyMap<string, Player>,
): (id: string | null) => Thrower | null {
  const seatOf = seatFinder(players);
  return (id) => {
    const person = findThrower(players, id);
    const seat = person && seatOf(person.id);
    return seat ? { id: seat.id, ...avatarFor(labelOf(seat), person) } : null;
  };
}

export function useThrower(id: string | null): Thrower | null {
  const players = useApp((state) => state.players);
  return useMemo(() => throwerFinder(players)(id), [players, id]);
}

export function useRememberedThrower(): Thrower | null {
  return useThrower(useStore(throwerStore, ({ id }) => id));
}

/** One person's attempts that have a throw, oldest first. With null, those that are nobody's. */
export function useRuns(thrower: Thrower | null): AttemptRun[] {
  const players = useApp((state) => state.players);
  const attempts = useStore(practiceStore, (state) => state.attempts);
  return useMemo(() => {
    const isTheirs = (attempt: Attempt): boolean => {
      const id = playerOfAttempt(attempt);
      // Practice whose player cannot be read is nobody's, and not out of sight.
      if (id === null || !players.has(id)) return thrower === null;
      return thrower !== null && findThrower(players, id)?.id === thrower.id;
    };
    return [...attempts.values()]
      .filter((one) => startOf(one).game === rules.id && !isAttemptDeleted(one) && isTheirs(one))
      .sort(inAttemptOrder)
      .map(runFor)
      .filter(({ throws }) => throws.length > 0);
  }, [attempts, players, thrower?.id]);
}

/** Reads the attempts, and again after whatever may have changed them. False until they are read. */
export function useAttemptsRead(): boolean {
  // Not sooner, since start-up takes up the throws that an earlier page could not save.
  const ready = useApp((state) => state.ready);
  const changes = useApp((state) => state.archiveVersion + state.staleTaps);
  const isSaving = useApp((state) => state.saving === 'ok');
  useEffect(() => {
    if (ready) void readAttempts();
  }, [ready, changes, isSaving]);
  return useStore(practiceStore, ({ read }) => read !== 'notYet');
}
