import * as english from './en/molkky.ts';
import { textOf } from './translations.ts';

export let { molkkyText, molkkyPlayText, molkkySetupText, molkkyGuideText, molkkyClubText } =
  textOf('molkky', english, (translated) => {
    ({ molkkyText, molkkyPlayText, molkkySetupText, molkkyGuideText, molkkyClubText } = translated);
  });
