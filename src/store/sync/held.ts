import { chunk } from 'es-toolkit';
import { getField } from '../../domain/core/content.ts';
import { byKind, type Merge } from '../../domain/records/changes.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import type { Held } from '../../domain/records/sync/protocol.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { datedFileName, download } from '../../platform/download.ts';
import { clubSlug } from '../../platform/space.ts';
import { appStore } from '../state.ts';
import { startSync } from './syncing.ts';
import { backupWithPlayers } from './unsent.ts';

export async function answerHeld(
  answer: 'accept' | 'discard',
  held: readonly Held[],
): Promise<ApiFailure | undefined> {
  for (const some of chunk(held, SYNC_LIMITS.pushes)) {
    const ids = some.map(({ id }) => id);
    const { failure } = await callApi(`clubs/${clubSlug}/held/${answer}`, { ids });
    if (failure) return failure;
  }
  await startSync()?.now();
  return undefined;
}

/** As a backup, which any space can restore. One that the rules refuse comes as it was sent. */
export async function downloadHeld({ id, reason }: Held): Promise<ApiFailure | undefined> {
  const answer = await callApi(`clubs/${clubSlug}/held/${id}`);
  if (answer.failure) return answer.failure;
  const changes = getField(answer.body, 'changes');
  const text =
    reason === 'invalid'
      ? JSON.stringify(changes)
      : backupWithPlayers(byKind(changes as Merge[]), [...appStore.getState().players.values()]);
  download(new File([text], datedFileName('held', 'json'), { type: 'application/json' }));
  return undefined;
}
