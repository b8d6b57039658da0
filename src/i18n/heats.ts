import * as english from './en/heats.ts';
import { textOf } from './translations.ts';

export let { heatText } = textOf('heats', english, (translated) => {
  ({ heatText } = translated);
});
