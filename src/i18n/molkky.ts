import * as english from './en/molkky.ts';
import { textOf } from './translations.ts';

export let {
  molkkyCallText,
  molkkyText,
  molkkyPlayText,
  molkkySetupText,
  molkkyGuideText,
  molkkyClubText,
} = textOf('molkky', english, (translated) => {
  ({
    molkkyCallText,
    molkkyText,
    molkkyPlayText,
    molkkySetupText,
    molkkyGuideText,
    molkkyClubText,
  } = translated);
});
