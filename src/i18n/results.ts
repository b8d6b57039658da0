import * as english from './en/results.ts';
import { textOf } from './translations.ts';

export let { historyText, replayText, shareText, receiveText, mergeText, settingsText } = textOf(
  'results',
  english,
  (translated) => {
    ({ historyText, replayText, shareText, receiveText, mergeText, settingsText } = translated);
  },
);
