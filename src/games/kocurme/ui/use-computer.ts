import { useEffect, useState } from 'preact/hooks';
import { DEFAULT_LEVEL } from '../rules/options.ts';
import type { KocurmeState } from '../rules/state.ts';
import { type SearchRequest, think } from './think.ts';

/** Where no worker starts, the search runs on the main thread, too briefly to be noticed. */
const ON_PAGE_MS = 40;
/** A reply that came at once would be hard to tell from one's own move. */
const LEAST_PAUSE_MS = 350;

/** Gives a way to stop. */
function ask(question: SearchRequest, onAnswer: (pit: number) => void): () => void {
  const answerHere = (): void => onAnswer(think(question, ON_PAGE_MS));
  try {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<number>): void => onAnswer(data);
    worker.onerror = answerHere;
    worker.postMessage(question);
    return () => worker.terminate();
  } catch {
    answerHere();
    return () => undefined;
  }
}

function useIsVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}

/**
 * The computer's choice, once it has one. `position` changes with every event, and is null while
 * nothing may be played. A hidden tab leaves the move to the one that is in use.
 */
export function useComputerMove(state: KocurmeState, position: number | null): number | null {
  const { wells, turn, options, computer } = state;
  const due = useIsVisible() && turn !== null && turn === computer ? position : null;
  const [answer, setAnswer] = useState<{ position: number; pit: number } | null>(null);
  const [waited, setWaited] = useState<number | null>(null);
  useEffect(() => {
    if (due === null || turn === null) return;
    const timer = setTimeout(() => setWaited(due), LEAST_PAUSE_MS);
    const stop = ask(
      {
        position: { wells, turn, bothStores: options.bothStores === true },
        level: options.level ?? DEFAULT_LEVEL,
      },
      (pit) => setAnswer({ position: due, pit }),
    );
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [due]);
  return answer?.position === due && waited === due ? answer.pit : null;
}
