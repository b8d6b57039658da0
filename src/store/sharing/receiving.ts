import { exists } from '../../domain/club/summary.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import type { Records } from '../../domain/records/kinds.ts';
import type { Incoming } from '../../domain/records/receive/incoming.ts';
import { matchIdsFor } from '../../domain/records/receive/plan.ts';
import { clubDatabase } from '../../platform/space.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { readRecords } from '../../storage/read.ts';
import { readOutcomes } from '../club/outcomes.ts';
import { rulesFor } from '../rules.ts';
import { problemOf } from '../saving/commit.ts';
import { readKind } from '../saving/reading.ts';
import { whenSaved } from '../saving/saving.ts';
import { storage } from '../storage.ts';
import { addsOnlyGuests } from '../sync/role.ts';

/** Reads what this device holds beside a link or a backup, so that taking it in can be planned. */
export async function readIncoming(
  source: Incoming['source'],
  offered: Records,
): Promise<Result<Incoming, Exclude<WriteProblem, 'cancelled'>>> {
  // A club takes no practice.
  const incoming = clubDatabase ? { ...offered, practice: [] } : offered;
  try {
    await whenSaved();
    const [{ records }, { summaries }] = await Promise.all([
      // A backup can bring an import's undo, which must spare whoever has practised here.
      readRecords(storage, { match: [], ...(source === 'link' && { practice: [] }) }),
      readOutcomes(() => undefined),
    ]);
    const ids = matchIdsFor(incoming, summaries, records.import);
    const own = { ...records, match: (await readKind('match', ids)).logs };
    const lineups = summaries.filter(exists).map(({ sides }) => sides.flat());
    return ok({ source, incoming, own, lineups, rulesFor, asGuests: addsOnlyGuests() });
  } catch (error) {
    return refuse(problemOf(error));
  }
}
