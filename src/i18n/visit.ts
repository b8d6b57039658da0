import * as english from './en/visit.ts';
import { textOf } from './translations.ts';

export let { visitText } = textOf('visit', english, (translated) => {
  ({ visitText } = translated);
});
