import { useEffect, useState } from 'preact/hooks';
import { useFlag } from '../../components/use-flag.ts';
import type { MatchDisplay } from '../match/match-display.ts';

type Parts = typeof import('../chance/in-game.tsx');

export function useChanceFlag(): ReturnType<typeof useFlag> {
  return useFlag('chance', false);
}

/** Fetched after the paint, and only if wanted. A game never fails for want of them. */
export function useChanceParts({ ui }: MatchDisplay, isWanted: boolean): Parts | undefined {
  const [parts, setParts] = useState<Parts>();
  const isNeeded = isWanted && ui.chanceWorker !== undefined;
  useEffect(() => {
    if (isNeeded) import('../chance/in-game.tsx').then(setParts, () => undefined);
  }, [isNeeded]);
  return isNeeded ? parts : undefined;
}
