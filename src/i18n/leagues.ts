import * as english from './en/leagues.ts';
import { textOf } from './translations.ts';

export let { leagueText } = textOf('leagues', english, (translated) => {
  ({ leagueText } = translated);
});
