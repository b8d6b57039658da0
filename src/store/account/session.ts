// Who is logged in. The server's cookie decides; this is what it last said.
import { createStore } from 'zustand/vanilla';
import type { Account } from '../../domain/core/api.ts';
import { getField } from '../../domain/core/content.ts';
import { type Answer, type ApiFailure, callApi } from '../../platform/api.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';

const PREFERENCE = 'account';

export function accountIn(value: unknown): Account | null {
  const [id, name, email] = ['id', 'name', 'email'].map((field) => getField(value, field));
  const isWhole = typeof id === 'string' && typeof name === 'string' && typeof email === 'string';
  return isWhole ? { id, name, email } : null;
}

const lastKnown = (): Account | null => accountIn(readStoredPreference(PREFERENCE));

export const accountStore = createStore<{ account: Account | null }>(() => ({
  account: lastKnown(),
}));

// Another tab may log in or out.
addEventListener('storage', ({ key }) => {
  if (key?.endsWith(`:${PREFERENCE}`)) accountStore.setState({ account: lastKnown() });
});

export function setAccount(account: Account | null): void {
  writePreference(PREFERENCE, JSON.stringify(account));
  accountStore.setState({ account });
}

/** Asks the server. Without an answer the last known state stands. */
export async function refreshAccount(): Promise<ApiFailure | undefined> {
  const before = accountStore.getState();
  const answer = await callApi('auth/get-session');
  // A login or a logout in the meantime is newer than this answer.
  if (!answer.failure && accountStore.getState() === before)
    setAccount(accountIn(getField(answer.body, 'user')));
  return answer.failure;
}

/** For a call that needs a login. It notices if the session has ended. */
export async function callLoggedIn(path: string, sent?: object): Promise<Answer> {
  const answer = await callApi(path, sent);
  if (answer.failure?.code === 'UNAUTHORIZED') setAccount(null);
  return answer;
}

/** Only the server can end a session, so this fails with no signal. */
export async function logOut(): Promise<ApiFailure | undefined> {
  const { failure } = await callApi('auth/sign-out', {});
  if (!failure) setAccount(null);
  return failure;
}
