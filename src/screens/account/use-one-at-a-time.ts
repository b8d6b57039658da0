import { useRef, useState } from 'preact/hooks';

/** Whether a request is under way, and a way to make one that does nothing while another is. */
export function useOneAtATime(): [boolean, (request: () => Promise<void>) => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  // State would change only with the next render, and a second press can come before that.
  const running = useRef(false);
  const run = async (request: () => Promise<void>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await request();
    } finally {
      running.current = false;
      setBusy(false);
    }
  };
  return [isBusy, run];
}
