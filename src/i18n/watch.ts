import * as english from './en/watch.ts';
import { textOf } from './translations.ts';

export let { watchText } = textOf('watch', english, (translated) => {
  ({ watchText } = translated);
});
