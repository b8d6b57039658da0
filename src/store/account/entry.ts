// Registering, logging in, and a forgotten password.
import { createStore } from 'zustand/vanilla';
import { getField } from '../../domain/core/content.ts';
import { callApi } from '../../platform/api.ts';
import { refreshClubs } from '../clubs/joining.ts';
import {
  type Attempt,
  emailFailure,
  type NewPassword,
  nameFailure,
  newPasswordFailure,
  passwordFailure,
} from './checks.ts';
import { accountIn, refreshAccount, setAccount } from './session.ts';

/** The address follows its typist from one of these forms to the next. */
export const typedEmailStore = createStore<{ email: string }>(() => ({ email: '' }));

export function typeEmail(email: string): void {
  typedEmailStore.setState({ email });
}

export async function register(name: string, email: string, typed: NewPassword): Attempt {
  const slip = nameFailure(name) ?? emailFailure(email) ?? newPasswordFailure(typed);
  if (slip) return slip;
  const sent = { name, email, password: typed.newPassword };
  return (await callApi('auth/sign-up/email', sent)).failure;
}

export async function logIn(email: string, password: string, rememberMe: boolean): Attempt {
  const slip = emailFailure(email) ?? passwordFailure(password);
  if (slip) return slip;
  const answer = await callApi('auth/sign-in/email', { email, password, rememberMe });
  if (answer.failure) return answer.failure;
  setAccount(accountIn(getField(answer.body, 'user')));
  await refreshClubs();
  // It is not left behind for the next person at this device.
  typeEmail('');
  return undefined;
}

export async function askForReset(email: string): Attempt {
  return emailFailure(email) ?? (await callApi('auth/request-password-reset', { email })).failure;
}

export async function resetPassword(token: string, typed: NewPassword): Attempt {
  const slip = newPasswordFailure(typed);
  if (slip) return slip;
  const sent = { token, newPassword: typed.newPassword };
  const { failure } = await callApi('auth/reset-password', sent);
  // A reset ends this device's session too, if it is that account's.
  if (!failure) await refreshAccount();
  return failure;
}
