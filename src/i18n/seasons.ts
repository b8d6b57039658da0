import * as english from './en/seasons.ts';
import { textOf } from './translations.ts';

export let { seasonText } = textOf('seasons', english, (translated) => {
  ({ seasonText } = translated);
});
