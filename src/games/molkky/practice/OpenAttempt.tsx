import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import * as v from 'valibot';
import { showToast } from '../../../components/Toast.tsx';
import { isAttemptDeleted, playerOfAttempt } from '../../../domain/core/attempt.ts';
import { idSchema } from '../../../domain/core/schemas.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { type Haptic, vibrate } from '../../../platform/haptics.ts';
import { requestPersistenceOnce } from '../../../platform/persistence.ts';
import { playSound } from '../../../platform/sounds.ts';
import { storageKey } from '../../../storage/database.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { isOn } from '../../../store/club/preferences.ts';
import {
  editAttempts,
  newAttempt,
  practiceStore,
  savePlay,
} from '../../../store/practice/attempts.ts';
import { rememberThrower, throwerStore } from '../../../store/practice/thrower.ts';
import { useStore } from '../../../store/use-store.ts';
import { rules } from '../rules/index.ts';
import { standingOf } from '../rules/practice/bests.ts';
import { THROW_LIMIT } from '../rules/practice/drills.ts';
import { decidePractice, type PracticeCommand, type Run, runOf } from '../rules/practice/run.ts';
import { parseDrill } from './addresses.ts';
import { NoAttempt } from './NoAttempt.tsx';
import { Throwing } from './Throwing.tsx';
import { runFor, useRuns, useThrower } from './use-practice.ts';

function hapticFor({ ending, throws }: Run): Haptic {
  const last = throws.at(-1);
  if (ending) return ending === 'lost' ? 'warning' : 'win';
  return last && last.to < last.from ? 'warning' : 'tap';
}

/** The attempt with this id, or the drill that the address names until its first throw. */
export function OpenAttempt({ id }: { id: string }): JSX.Element {
  const { query } = useLocation();
  const { attempts, newer, read } = useStore(practiceStore, (state) => state);
  const remembered = useStore(throwerStore, (state) => state.id);
  const stored = attempts.get(id);
  const thrower = useThrower(stored ? playerOfAttempt(stored) : remembered);
  const runs = useRuns(thrower);
  const named = useMemo(() => parseDrill(query, runs), [thrower?.id]);

  if (newer.includes(storageKey('practice', id))) return <NoAttempt why="newer" />;
  if (stored && isAttemptDeleted(stored)) return <NoAttempt why="deleted" />;
  const run = stored ? runFor(stored) : named && v.is(idSchema, id) && runOf(named, []);
  if (!run) return <NoAttempt why={read === 'failed' ? 'unavailable' : 'missing'} />;

  const act = (command: PracticeCommand): void => {
    // Keys can come faster than renders.
    const attempt =
      practiceStore.getState().attempts.get(id) ??
      // Without the database the remembered player cannot be looked up, but is still the one.
      newAttempt(id, rules.id, run.drill, read === 'failed' ? remembered : (thrower?.id ?? null));
    const decided = decidePractice(runFor(attempt), command, now());
    if (!decided.ok) {
      if (decided.code === 'badPoints') showToast(t.badPoints);
      if (decided.code === 'tooMany') showToast(t.tooMany(THROW_LIMIT));
      return;
    }
    savePlay(decided.value);
    const after = runFor(decided.value);
    const haptic = command.type === 'undo' ? 'tap' : hapticFor(after);
    vibrate(haptic);
    if (isOn('sounds')) playSound(haptic);
    if (after.ending) requestPersistenceOnce();
  };
  const handTo = (player: string | null): void => {
    rememberThrower(player);
    editAttempts([id], { type: 'assigned', player });
  };

  return (
    <Throwing
      run={run}
      runs={runs}
      standing={run.ending && read === 'done' ? standingOf(runs, run) : null}
      thrower={thrower}
      act={act}
      onThrower={handTo}
    />
  );
}
