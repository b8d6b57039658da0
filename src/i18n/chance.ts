import * as english from './en/chance.ts';
import { textOf } from './translations.ts';

export let { chanceText, accuracyText } = textOf('chance', english, (translated) => {
  ({ chanceText, accuracyText } = translated);
});
