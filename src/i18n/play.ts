import * as english from './en/play.ts';
import { textOf } from './translations.ts';

export let {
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
