import * as english from './en/other-games.ts';
import { textOf } from './translations.ts';

export let {
  euchreText,
  euchreSetupText,
  euchreGuideText,
  kocurmeText,
  boardText,
  kocurmeSetupText,
  kocurmeGuideText,
} = textOf('other-games', english, (translated) => {
  ({
    euchreText,
    euchreSetupText,
    euchreGuideText,
    kocurmeText,
    boardText,
    kocurmeSetupText,
    kocurmeGuideText,
  } = translated);
});
