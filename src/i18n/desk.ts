import * as english from './en/desk.ts';
import { textOf } from './translations.ts';

export let { checkInText, timetableText } = textOf('desk', english, (translated) => {
  ({ checkInText, timetableText } = translated);
});
