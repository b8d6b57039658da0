import * as english from './en/practice.ts';
import { textOf } from './translations.ts';

export let { practiceText } = textOf('practice', english, (translated) => {
  ({ practiceText } = translated);
});
