import * as english from './en/tournaments.ts';
import { textOf } from './translations.ts';

export let {
  tournamentText,
  tournamentListText,
  tournamentFormText,
  entrantsText,
  tournamentPlayText,
  tournamentTableText,
} = textOf('tournaments', english, (translated) => {
  ({
    tournamentText,
    tournamentListText,
    tournamentFormText,
    entrantsText,
    tournamentPlayText,
    tournamentTableText,
  } = translated);
});
