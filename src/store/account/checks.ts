// What is refused before it is sent. A slip then costs none of the tries that lock an address.
import { checkName } from '../../domain/core/names.ts';
import { brokenRules, PASSWORD_LENGTH } from '../../domain/core/password.ts';
import type { ApiFailure } from '../../platform/api.ts';

export interface Failure extends Omit<ApiFailure, 'code'> {
  code: ApiFailure['code'] | 'NO_PASSWORD' | 'PASSWORDS_DIFFER';
}

/** Nothing, if it worked. */
export type Attempt = Promise<Failure | undefined>;

export interface NewPassword {
  newPassword: string;
  repeated: string;
}

export function nameFailure(name: string): Failure | undefined {
  return checkName(name, []).ok ? undefined : { code: 'INVALID_NAME' };
}

/** The server is stricter. */
export function emailFailure(email: string): Failure | undefined {
  return /^\S+@\S+\.\S+$/.test(email.trim()) ? undefined : { code: 'INVALID_EMAIL' };
}

export function passwordFailure(password: string): Failure | undefined {
  return password ? undefined : { code: 'NO_PASSWORD' };
}

export function newPasswordFailure({ newPassword, repeated }: NewPassword): Failure | undefined {
  if (newPassword.length > PASSWORD_LENGTH.max) return { code: 'PASSWORD_TOO_LONG' };
  if (brokenRules(newPassword).length > 0) return { code: 'WEAK_PASSWORD' };
  return newPassword === repeated ? undefined : { code: 'PASSWORDS_DIFFER' };
}
