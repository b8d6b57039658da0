import * as english from './en/account.ts';
import { textOf } from './translations.ts';

export let { accountText, accountProblemText } = textOf('account', english, (translated) => {
  ({ accountText, accountProblemText } = translated);
});
