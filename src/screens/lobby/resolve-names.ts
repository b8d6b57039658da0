import { createStore } from 'zustand/vanilla';
import { showToast } from '../../components/Toast.tsx';
import { onceTranslated } from '../../i18n/load.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import type * as Seating from '../../store/play/seating.ts';

/** Whether the lobby has something to ask, or to say, about a typed name. */
export const questionsStore = createStore(() => false);

/**
 * Looks up the roster's typed names, after any change. The players and the code that reads them
 * are no part of the first load. Calls are carried out in the order in which they were made.
 */
export async function resolveNames(
  change = (seating: typeof Seating): Promise<Seating.ResolvedRoster> => seating.resolveRoster(),
): Promise<Seating.ResolvedRoster> {
  const resolved = await change(await loadSeating());
  questionsStore.setState(resolved.hasQuestions);
  for (const name of resolved.doubles) showToast(t.problems.duplicate(name));
  return resolved;
}

let loading: Promise<typeof Seating> | undefined;

function loadSeating(): Promise<typeof Seating> {
  loading ??= onceTranslated(() => import('../../store/play/seating.ts')).catch(
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** For a look-up that nothing waits for. If it fails, Start tries again and says so. */
export function resolveNamesSoon(): void {
  resolveNames().catch(() => undefined);
}
