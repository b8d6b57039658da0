// What somebody who is logged in can do with their own account.
import { cleanName } from '../../domain/core/names.ts';
import type { Answer } from '../../platform/api.ts';
import { datedFileName, download } from '../../platform/download.ts';
import {
  type Attempt,
  emailFailure,
  type NewPassword,
  nameFailure,
  newPasswordFailure,
  passwordFailure,
} from './checks.ts';
import { accountStore, callLoggedIn, setAccount } from './session.ts';

const callAsOwner = (path: string, sent?: object): Promise<Answer> =>
  callLoggedIn(`auth/${path}`, sent);

export async function changeName(name: string): Attempt {
  const failure = nameFailure(name) ?? (await callAsOwner('update-user', { name })).failure;
  const { account } = accountStore.getState();
  if (!failure && account) setAccount({ ...account, name: cleanName(name) });
  return failure;
}

/** The address changes once the link that is mailed to it is opened. */
export async function changeEmail(newEmail: string, password: string): Attempt {
  const slip = emailFailure(newEmail) ?? passwordFailure(password);
  return slip ?? (await callAsOwner('change-email', { newEmail, password })).failure;
}

export async function changePassword(currentPassword: string, typed: NewPassword): Attempt {
  const slip = passwordFailure(currentPassword) ?? newPasswordFailure(typed);
  const sent = { currentPassword, newPassword: typed.newPassword };
  return slip ?? (await callAsOwner('change-password', sent)).failure;
}

export async function downloadMyData(): Attempt {
  const answer = await callAsOwner('my-data');
  if (!answer.failure) {
    const text = JSON.stringify(answer.body, null, 2);
    download(new File([text], datedFileName('account', 'json'), { type: 'application/json' }));
  }
  return answer.failure;
}

export async function deleteAccount(password: string, keepsName: boolean): Attempt {
  const failure =
    passwordFailure(password) ??
    (await callAsOwner('delete-user', { password, keepsName })).failure;
  if (!failure) setAccount(null);
  return failure;
}
