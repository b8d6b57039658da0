import * as english from './en/shell.ts';
import { textOf } from './translations.ts';

export let { shellText, lobbyText } = textOf('shell', english, (translated) => {
  ({ shellText, lobbyText } = translated);
});
