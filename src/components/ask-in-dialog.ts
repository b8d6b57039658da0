import type { JSX } from 'preact';
import { overlayStore, showOverlay } from './overlay.ts';

export interface AnswerProps<Answer> {
  /** Null when the user cancels. */
  onDone(answer: Answer | null): void;
}

/** Shows a dialog over any screen, and gives its answer: null if it is closed or replaced. */
export function askInDialog<Answer>(
  render: (onDone: AnswerProps<Answer>['onDone']) => JSX.Element,
): Promise<Answer | null> {
  const close = (): void => showOverlay(null);
  return new Promise((resolve) => {
    showOverlay(
      render((answer) => {
        resolve(answer);
        close();
      }),
    );
    // The screen that asked is gone once the user goes back.
    addEventListener('popstate', close);
    const unsubscribe = overlayStore.subscribe(() => {
      unsubscribe();
      removeEventListener('popstate', close);
      resolve(null);
    });
  });
}
