import * as english from './en/sheets.ts';
import { textOf } from './translations.ts';

export let { importText, problemText, exportText } = textOf('sheets', english, (translated) => {
  ({ importText, problemText, exportText } = translated);
});
