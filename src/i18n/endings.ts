import * as english from './en/endings.ts';
import { textOf } from './translations.ts';

export let { endingText } = textOf('endings', english, (translated) => {
  ({ endingText } = translated);
});
