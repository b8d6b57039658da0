import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isDialogOpen, useKeydown } from '../../../components/use-keydown.ts';

/**
 * Collects digits from a keyboard until Enter, and gives those typed so far. They belong to one
 * `position`, which is null while nobody is due, and any tap drops them.
 */
export function useTypedThrow(position: string | null, onThrow: (points: number) => void): string {
  const enabled = position !== null;
  const [shown, setShown] = useState('');
  // Keys can come faster than renders.
  const digits = useRef('');
  const setDigits = (next: string): void => {
    digits.current = next;
    setShown(next);
  };

  useLayoutEffect(() => {
    const drop = (): void => setDigits('');
    drop();
    addEventListener('click', drop, true);
    return () => removeEventListener('click', drop, true);
  }, [position]);

  useKeydown((event) => {
    if (!enabled || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    const typed = digits.current;
    if (/^\d$/.test(event.key)) {
      // A third digit is kept, so that a slip such as 112 is refused rather than read as 11.
      if (!event.repeat) setDigits((typed + event.key).slice(0, 3));
    } else if (event.key === 'Backspace') {
      setDigits(typed.slice(0, -1));
    } else if (event.key === 'Escape') {
      setDigits('');
    } else if (event.key === 'Enter' && typed !== '') {
      // Or Enter would also press whichever key has the focus.
      event.preventDefault();
      setDigits('');
      onThrow(Number(typed));
    } else if (event.key === 'Enter' && event.repeat) {
      event.preventDefault();
    }
  });
  return enabled ? shown : '';
}
