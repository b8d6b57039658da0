import * as english from './en/courts.ts';
import { textOf } from './translations.ts';

export let { courtText, scorerText, deskText } = textOf('courts', english, (translated) => {
  ({ courtText, scorerText, deskText } = translated);
});
