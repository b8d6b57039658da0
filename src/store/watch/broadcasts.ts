// The games of the device's own space that its owner shows live. Play never waits for any of it.
import { once } from 'es-toolkit';
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { logHash } from '../../domain/core/log-content.ts';
import { WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import { markOf, updateSince, watchedOf } from '../../domain/records/sync/watching.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SyncError } from '../../sync/link.ts';
import { keepSyncing, type Schedule } from '../../sync/schedule.ts';
import { accountStore, callLoggedIn } from '../account/session.ts';
import { now } from '../clock-and-ids.ts';
import { openMatches } from '../saving/reading.ts';
import { appStore } from '../state.ts';

const PREFERENCE = 'broadcasts';

const broadcastSchema = v.object({
  id: v.string(),
  token: v.string(),
  match: v.string(),
  account: v.string(),
  endsAt: v.number(),
  /** It was stopped here, and the server has yet to hear it. */
  isStopping: v.optional(v.boolean()),
});

export type Broadcast = v.InferOutput<typeof broadcastSchema>;

function stored(): Broadcast[] {
  const all = readStoredPreference(PREFERENCE);
  return v.is(v.array(broadcastSchema), all) ? all : [];
}

export const broadcastStore = createStore<{ all: Broadcast[]; problem?: ApiFailure['code'] }>(
  () => ({ all: stored() }),
);

addEventListener('storage', ({ key }) => {
  if (key?.endsWith(`:${PREFERENCE}`)) broadcastStore.setState({ all: stored() });
});

/** In place of the one with this id. */
function keep(id: string, broadcast?: Broadcast): void {
  const others = broadcastStore.getState().all.filter((one) => one.id !== id);
  const all = broadcast ? [...others, broadcast] : others;
  writePreference(PREFERENCE, all.length > 0 ? JSON.stringify(all) : '');
  broadcastStore.setState({ all });
}

/** By broadcast, what the server has from this page. */
const marks = new Map<string, string>();

async function call(id: string, path: string, sent: object): Promise<unknown> {
  const answer = await callLoggedIn(`broadcasts/${id}${path}`, sent);
  if (!answer.failure) return answer.body;
  if (answer.failure.code === 'NOT_FOUND') return keep(id);
  broadcastStore.setState({ problem: answer.failure.code });
  throw new SyncError(answer.failure.code, answer.failure.minutes);
}

async function send({ id, match, isStopping }: Broadcast): Promise<void> {
  if (!isStopping) await openMatches([match]);
  const { matches, absent, players } = appStore.getState();
  const view = matches.get(match);
  if (isStopping || view?.deleted || (!view && absent.get(match) === 'missing')) {
    await call(id, '/stop', {});
    return keep(id);
  }
  const watched = view && watchedOf(view, players);
  if (!watched || markOf(watched) === marks.get(id)) return;
  // The server is behind or ahead if another tab has sent, and then takes the whole game.
  for (const known of [marks.get(id) ?? '', '']) {
    const answer = await call(id, '', {
      ...updateSince(watched, known),
      hash: logHash(watched.events),
    });
    if (!v.is(v.object({ status: v.literal('behind') }), answer))
      return void marks.set(id, markOf(watched));
  }
}

async function round(): Promise<boolean> {
  if (!appStore.getState().ready) return false;
  for (const broadcast of broadcastStore.getState().all) {
    if (broadcast.endsAt <= now()) keep(broadcast.id);
    else if (broadcast.account === accountStore.getState().account?.id) await send(broadcast);
  }
  if (broadcastStore.getState().problem) broadcastStore.setState({ problem: undefined });
  return false;
}

/** Sends them from now on, for as long as the page lives. */
export const keepBroadcasting = once((): Schedule => {
  const schedule = keepSyncing(round);
  appStore.subscribe(({ matches, players }, before) => {
    if (matches !== before.matches || players !== before.players)
      void afterPaint().then(schedule.soon);
  });
  return schedule;
});

export async function startBroadcast(match: string): Promise<ApiFailure | undefined> {
  const endsAt = now() + WATCH_LIMITS.broadcastHours * 3_600;
  const answer = await callLoggedIn('broadcasts', {});
  if (answer.failure) return answer.failure;
  const { id, token } = answer.body as Pick<Broadcast, 'id' | 'token'>;
  keep(id, { id, token, match, endsAt, account: accountStore.getState().account?.id ?? '' });
  void keepBroadcasting().now();
  return undefined;
}

/** With no signal the link ends once there is one. Nothing more is sent meanwhile. */
export function stopBroadcast(broadcast: Broadcast): void {
  keep(broadcast.id, { ...broadcast, isStopping: true });
  void keepBroadcasting().now();
}
