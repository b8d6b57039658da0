import * as english from './en/online.ts';
import { textOf } from './translations.ts';

export let { onlineText } = textOf('online', english, (translated) => {
  ({ onlineText } = translated);
});
