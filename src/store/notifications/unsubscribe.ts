// A mail's link. It needs no account.
import type { NotificationKind } from '../../domain/records/sync/notifications.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import type { Attempt } from '../account/checks.ts';

type Preview =
  { kind: NotificationKind; club: string; failure?: undefined } | { failure: ApiFailure };

export async function previewUnsubscribe(token: string): Promise<Preview> {
  const answer = await callApi('unsubscribe/preview', { token });
  return answer.failure ? answer : (answer.body as Preview);
}

export async function unsubscribe(token: string): Attempt {
  return (await callApi('unsubscribe', { token })).failure;
}
