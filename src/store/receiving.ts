import { exists } from '../club/summary.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { byId, type Records } from '../records/kinds.ts';
import { type Arrival, matchIdsFor } from '../records/receive.ts';
import { sameRowCandidates } from '../records/same-rows.ts';
import { readRecords } from '../storage/read.ts';
import { problemOf, type WriteProblem } from './commit.ts';
import { readOutcomes } from './outcomes.ts';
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
    const [{ records: own }, { summaries }] = await Promise.all([
      readRecords(storage, { match: matchIdsFor(incoming) }),
      readOutcomes(() => undefined),
    ]);
    const read = byId(own.match);
    const more = sameRowCandidates(own.import, incoming.import).filter((id) => !read.has(id));
    if (more.length > 0) {
      own.match = own.match.concat((await readRecords(storage, { match: more })).records.match);
    }
    const lineups = summaries.filter(exists).map(({ sides }) => sides.flat());
    return ok({ source, incoming, own, lineups, rulesFor });
  } catch (error) {
    return refuse(problemOf(error));
  }
}
