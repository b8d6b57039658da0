import * as english from './en/progress.ts';
import { textOf } from './translations.ts';

export let { progressText, milestoneText, throwText } = textOf(
  'progress',
  english,
  (translated) => {
    ({ progressText, milestoneText, throwText } = translated);
  },
);
