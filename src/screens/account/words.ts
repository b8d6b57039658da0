import { LOCKOUT } from '../../domain/core/api.ts';
import { accountProblemText } from '../../i18n/account.ts';
import type { Failure } from '../../store/account/checks.ts';

export function failureWords({ code, minutes = LOCKOUT.minutes }: Failure): string {
  const words = accountProblemText[code];
  return typeof words === 'string' ? words : words(minutes);
}
