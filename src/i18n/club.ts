import * as english from './en/club.ts';
import { textOf } from './translations.ts';

export let {
  clubText,
  rankingsText,
  namesText,
  playersText,
  profileText,
  resultText,
  activityText,
  analyticsText,
  clubSettingsText,
} = textOf('club', english, (translated) => {
  ({
    clubText,
    rankingsText,
    namesText,
    playersText,
    profileText,
    resultText,
    activityText,
    analyticsText,
    clubSettingsText,
  } = translated);
});
