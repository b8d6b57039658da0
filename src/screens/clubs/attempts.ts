import { showToast } from '../../components/Toast.tsx';
import type { Attempt } from '../../store/account/checks.ts';
import { failureWords } from '../account/words.ts';

/** For a control that has no place for a message. */
export async function toastFailure(attempt: Attempt): Promise<void> {
  const failure = await attempt;
  if (failure) showToast(failureWords(failure));
}

/** For a `FormDialog`, which closes if it worked. */
export async function problemOf(attempt: Attempt, onDone?: () => void): Promise<string | null> {
  const failure = await attempt;
  if (!failure) onDone?.();
  return failure ? failureWords(failure) : null;
}
