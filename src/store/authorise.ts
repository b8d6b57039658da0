import { showToast } from '../components/Toast.tsx';
import { endedAt } from '../domain/club/revisions.ts';
import { foldWith } from '../domain/core/fold.ts';
import type { Match } from '../domain/core/match.ts';
import {
  type Actor,
  type ChangeContext,
  can,
  hasPermission,
  type Permission,
} from '../domain/records/can.ts';
import { isRecordChange } from '../domain/records/changes.ts';
import { KIND_NAMES, type Records } from '../domain/records/kinds.ts';
import { shellText } from '../i18n/shell.ts';
import { syncText } from '../i18n/sync.ts';
import { hasPin } from '../platform/pin.ts';
import type { Change } from '../storage/device/changes.ts';
import { now } from './clock-and-ids.ts';
import { rulesFor } from './rules.ts';
import { appStore } from './state.ts';
import { actorInClub } from './sync/role.ts';

/** A phone does not know who holds it, so every result on it counts as the holder's own. */
const HOLDER = 'holder';

const ORGANISER: Actor = { role: 'organiser', id: HOLDER };

/** Without the PIN. It guards against accidents, and an evening's routine must not need it. */
const MEMBER: Actor = {
  role: 'member',
  id: HOLDER,
  granted: ['tidyPlayers', 'runTournaments', 'importRecords'],
};

function refuseMember(): false {
  showToast(syncText.onlyOrganisers);
  return false;
}

/** The only place that asks for the PIN. Where it need not, it answers without a promise. */
function authorise(isAllowed: (actor: Actor) => boolean): boolean | Promise<boolean> {
  const member = actorInClub();
  if (member) return isAllowed(member) || refuseMember();
  if (!hasPin()) return isAllowed(ORGANISER);
  if (isAllowed(MEMBER)) return true;
  return import('../components/PinDialog.tsx').then(
    async ({ askForPin }) => (await askForPin()) && isAllowed(ORGANISER),
    () => {
      showToast(shellText.brokenHelp);
      return false;
    },
  );
}

function resultOf(match: Match): ChangeContext['result'] {
  const open = appStore.getState().matches.get(match.id);
  const view = open?.match === match ? open : foldWith(rulesFor, match);
  return view.status === 'playing' ? null : { enteredBy: HOLDER, at: endedAt(view) };
}

/** `known` has the records that the changes name, as they stand. */
export function authoriseChanges(
  changes: readonly Change[],
  known: Records,
): boolean | Promise<boolean> {
  const records = new Map(
    KIND_NAMES.flatMap((kind) => known[kind].map((log) => [`${kind} ${log.id}`, log] as const)),
  );
  return authorise((actor) =>
    changes.filter(isRecordChange).every((change) => {
      const record = records.get(`${change.kind} ${change.id}`);
      const result = record && change.kind === 'match' ? resultOf(record as Match) : null;
      return can(actor, change, { record, result, now: now() });
    }),
  );
}

/** Whether a commit has to be checked against the records as they stand. An organiser may change any. */
export function needsRecords(): boolean {
  return hasPin() || actorInClub()?.role === 'member';
}

/** For what is no change to a record. */
export async function authoriseAction(permission: Permission): Promise<boolean> {
  return authorise((actor) => hasPermission(actor, permission));
}
