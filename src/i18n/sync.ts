import * as english from './en/sync.ts';
import { textOf } from './translations.ts';

export let { syncText, heldText, bringText } = textOf('sync', english, (translated) => {
  ({ syncText, heldText, bringText } = translated);
});
