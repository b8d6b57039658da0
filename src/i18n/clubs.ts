import * as english from './en/clubs.ts';
import { textOf } from './translations.ts';

export let { clubsText } = textOf('clubs', english, (translated) => {
  ({ clubsText } = translated);
});
