import * as english from './en/night.ts';
import { textOf } from './translations.ts';

export let { nightText, progressiveText } = textOf('night', english, (translated) => {
  ({ nightText, progressiveText } = translated);
});
