// Who scores a match in play, and taking it over.
import { dequal } from 'dequal';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isScorer, type Scorer } from '../../domain/records/sync/authors.ts';
import type { HeldReason } from '../../domain/records/sync/protocol.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { scoringOf } from '../../sync/state.ts';
import { storage } from '../storage.ts';
import { deviceId } from './device.ts';
import { syncStore } from './status.ts';
import { linkOfSpace, startSync } from './syncing.ts';

export interface ScoringHere {
  /** Its scorer, unless that is this device. */
  other?: Scorer;
  /** This device was its scorer before. */
  wasTakenOver: boolean;
  /** Why what this device entered in it is held. */
  held?: HeldReason;
}

const FREE: ScoringHere = { wasTakenOver: false };

async function readScoring(match: string): Promise<ScoringHere> {
  const author = linkOfSpace()?.club.membership.player ?? '';
  const isOwn = (scorer: Scorer): boolean => isScorer(scorer, author, deviceId());
  const { scorers, held } = await storage.transact('readonly', (transaction) =>
    scoringOf(transaction, match),
  );
  const last = scorers.at(-1);
  return last && !isOwn(last)
    ? { other: last, wasTakenOver: scorers.some(isOwn), held }
    : { ...FREE, held };
}

/** As of the last sync. Undefined until it has been read. */
export function useScoring(match: string | undefined): ScoringHere | undefined {
  const [known, setKnown] = useState<{ match: string; scoring: ScoringHere }>();
  useLayoutEffect(() => {
    if (!match || !linkOfSpace()) return undefined;
    const read = async (): Promise<void> => {
      // A database that fails must not stop a game.
      const now = { match, scoring: await readScoring(match).catch(() => FREE) };
      setKnown((before) => (dequal(before, now) ? before : now));
    };
    void read();
    // The list of held changes is read anew after each round.
    return syncStore.subscribe(({ held }, before) => held === before.held || read());
  }, [match]);
  if (!match || !linkOfSpace()) return FREE;
  return known?.match === match ? known?.scoring : undefined;
}

/** The pull that names this device as the scorer also brings the last throw that was sent. */
export async function takeOver(match: string): Promise<ApiFailure | undefined> {
  const link = linkOfSpace();
  const sent = { match, device: deviceId() };
  const answer = await link?.call(`clubs/${link.club.slug}/take-over`, sent);
  if (!answer?.failure) await startSync()?.now();
  return answer?.failure;
}
