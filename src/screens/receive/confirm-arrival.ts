import type { Incoming, MergeAnswers, MergeReport } from '../../domain/records/receive/arrival.ts';
import {
  findDuplicates,
  joinDuplicates,
  playersAfter,
  withJoined,
} from '../../domain/records/receive/duplicates.ts';
import { planIncoming } from '../../domain/records/receive/plan.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { confirmVoids } from '../match/tournament-hooks.ts';
import { askAboutDuplicates } from './ask-duplicates.tsx';

/** Plans a link or a backup, and writes it once the user has agreed to what it would void. */
export async function confirmArrival(
  arrival: Incoming,
  answers: MergeAnswers,
  write: (changes: readonly Change[], report: MergeReport) => Promise<void>,
): Promise<void> {
  const { changes, report } = planIncoming(arrival, answers, now());
  const players = playersAfter(arrival, changes);
  const same = await askAboutDuplicates(findDuplicates(arrival, changes), players);
  if (!same) return;
  const joins = joinDuplicates(arrival, changes, same, now());
  const confirmed = await confirmVoids([...changes, ...joins]);
  if (confirmed) await write(confirmed, withJoined(report, same.length, joins, arrival.rulesFor));
}
