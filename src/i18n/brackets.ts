import * as english from './en/brackets.ts';
import { textOf } from './translations.ts';

export let { bracketText, bracketFormText } = textOf('brackets', english, (translated) => {
  ({ bracketText, bracketFormText } = translated);
});
