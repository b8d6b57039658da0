import type { Language } from './language.ts';

/** The name that the server stores in place of an erased one, in the language of whoever asked. */
export const FORMER_PLAYER: Record<Language, string> = {
  en: 'Former player',
  de: 'Ehemaliger Spieler',
  fi: 'Entinen pelaaja',
  fr: 'Ancien joueur',
  ja: '退会した選手',
};
