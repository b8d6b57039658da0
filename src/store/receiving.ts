import { exists } from '../club/summary.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Records } from '../records/kinds.ts';
import { type Arrival, matchIdsFor } from '../records/receive.ts';
import { readRecords } from '../storage/read.ts';
import { problemOf, type WriteProblem } from './commit.ts';
import { readOutcomes } from './outcomes.ts';
import { readKind } from './reading.ts';
import { rulesFor } from './rules.ts';
import { whenSaved } from './saving.ts';
import { storage } from './storage.ts';

/** Reads what this device holds beside a link or a backup, so that taking it in can be planned. */
export async function readArrival(
  source: Arrival['source'],
  incoming: Records,
): Promise<Result<Arrival, WriteProblem>> {
  try {
    await whenSaved();
    const [{ records }, { summaries }] = await Promise.all([
      readRecords(storage, { match: [] }),
      readOutcomes(() => undefined),
    ]);
    const ids = matchIdsFor(incoming, summaries, records.import);
    const own = { ...records, match: (await readKind('match', ids)).logs };
    const lineups = summaries.filter(exists).map(({ sides }) => sides.flat());
    return ok({ source, incoming, own, lineups, rulesFor });
  } catch (error) {
    return refuse(problemOf(error));
  }
}
