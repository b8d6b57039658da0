import { withPin } from '../../components/pin-gate.ts';
import type { Change } from '../../records/changes.ts';
import { type Answers, type Arrival, planArrival, type Report } from '../../records/receive.ts';
import { now } from '../../store/sources.ts';
import { confirmVoids } from '../match/tournament-hooks.ts';

/** Plans a link or a backup, and writes it once the user has agreed to what it would alter. */
export async function confirmArrival(
  arrival: Arrival,
  answers: Answers,
  write: (changes: readonly Change[], report: Report) => Promise<void>,
): Promise<void> {
  const { changes, report } = planArrival(arrival, answers, now());
  const confirmed = await confirmVoids(changes);
  if (!confirmed) return;
  const save = (): void => void write(confirmed, report);
  if (report.alters) withPin(save);
  else save();
}
