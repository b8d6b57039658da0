import * as english from './en/guests.ts';
import { textOf } from './translations.ts';

export let { guestText } = textOf('guests', english, (translated) => {
  ({ guestText } = translated);
});
