import { useLoaded } from '../../components/use-loaded.ts';
import {
  planIncoming,
  preselectedAnswers,
  unknownPlayersIn,
} from '../../domain/records/receive/plan.ts';
import { receiveText as t } from '../../i18n/results.ts';
import { now } from '../../store/clock-and-ids.ts';
import { readIncoming } from '../../store/sharing/receiving.ts';
import type { Received } from '../../store/sharing/sharing.ts';
import { useApp } from '../../store/use-store.ts';

export type SavedStatus =
  { isAllHere: false } | { isAllHere: true; message: string; route: string };

async function readSavedStatus(
  { records, views }: Received,
  today: readonly string[],
): Promise<SavedStatus> {
  const incoming = await readIncoming('link', records);
  if (!incoming.ok) return { isAllHere: false };
  const answers = preselectedAnswers(unknownPlayersIn(incoming.value));
  const { changes, report } = planIncoming(incoming.value, answers, now());
  if (changes.some(({ kind }) => kind === 'match') || report.unchanged < views.length) {
    return { isAllHere: false };
  }
  const here = t.alreadyHere(views.length);
  const [only] = views.length === 1 ? incoming.value.own.match : [];
  const history = views.some(({ id }) => today.includes(id)) ? '/history' : '/history/past';
  return {
    isAllHere: true,
    message: report.deleted > 0 ? `${here} ${t.deletedHere(report.deleted)}` : here,
    route: only ? `/${views[0]?.status === 'playing' ? 'game' : 'replay'}/${only.id}` : history,
  };
}

/** Whether this device has all that a link brings. Undefined until that is known. */
export function useSavedStatus(received: Received): SavedStatus | undefined {
  const ready = useApp((state) => state.ready);
  const today = useApp(({ index }) => index.session?.matches);
  return useLoaded(
    () => (ready ? readSavedStatus(received, today ?? []) : undefined),
    [ready, received],
  );
}
