import {
  findDuplicates,
  joinDuplicates,
  playersAfter,
  withJoined,
} from '../../domain/records/receive/duplicates.ts';
import type { Incoming, MergeAnswers, MergeReport } from '../../domain/records/receive/incoming.ts';
import { planIncoming } from '../../domain/records/receive/plan.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { confirmVoids } from '../match/tournament-hooks.ts';
import { askAboutDuplicates } from './ask-duplicates.tsx';

/** Plans a link or a backup, and writes it once the user has agreed to what it would void. */
export async function confirmIncoming(
  received: Incoming,
  answers: MergeAnswers,
  write: (changes: readonly Change[], report: MergeReport) => Promise<void>,
): Promise<void> {
  const { changes, report } = planIncoming(received, answers, now());
  const players = playersAfter(received, changes);
  const same = await askAboutDuplicates(findDuplicates(received, changes), players);
  if (!same) return;
  const joins = joinDuplicates(received, changes, same, now());
  const confirmed = await confirmVoids([...changes, ...joins]);
  if (confirmed) await write(confirmed, withJoined(report, same.length, joins, received.rulesFor));
}
