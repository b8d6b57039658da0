import * as english from './en/play.ts';
import { textOf } from './translations.ts';

export let {
  lookText,
  matchText,
  gameText,
  setupText,
  displayText,
  punctuation,
  pinText,
  installText,
  scoreCheckText,
  tableText,
  sheetLinkText,
  missingText,
} = textOf('play', english, (translated) => {
  ({
    lookText,
    matchText,
    gameText,
    setupText,
    displayText,
    punctuation,
    pinText,
    installText,
    scoreCheckText,
    tableText,
    sheetLinkText,
    missingText,
  } = translated);
});
