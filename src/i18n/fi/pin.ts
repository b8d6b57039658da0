import type * as english from '../pin.ts';

const resetWord = 'nollaa';

export const pinText: typeof english.pinText = {
  title: 'Järjestäjän PIN',
  pin: 'PIN',
  confirm: 'Vahvista',
  wrong: 'Väärä PIN. Mitään ei muutettu.',
  noSecurity:
    'PIN estää vahingot yhteisellä puhelimella. Tietoturvaa se ei tuo: kuka tahansa puhelimen käyttäjä voi poistaa sen.',
  asksFor:
    'Sitä kysytään seuran asetuksissa, nimenvaihdoissa, yhdistämisissä ja poistoissa sekä yli viisi minuuttia vanhaa tulosta muokattaessa.',
  forgot: 'Unohtuiko PIN?',
  forgotHelp: 'Voit poistaa sen ja asettaa uuden Asetuksissa. Pelejä ei katoa.',
  resetWord,
  resetLabel: `Vahvista kirjoittamalla ”${resetWord}”`,
  typeResetWord: `Kirjoita ensin sana ”${resetWord}”.`,
  set: 'Aseta PIN',
  change: 'Vaihda PIN',
  remove: 'Poista PIN',
  save: 'Tallenna PIN',
  newPin: 'Uusi PIN',
  repeat: 'Toista PIN',
  malformed: 'PIN-koodissa on 4–12 numeroa.',
  mismatch: 'Koodit eivät täsmää.',
  notKept:
    'Selain ei voinut tallentaa PIN-koodia. Siihen tarvitaan https-osoite ja lupa tallentaa tietoja.',
  saved: 'PIN asetettu.',
  removed: 'PIN poistettu.',
};
