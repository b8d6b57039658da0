import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../settings.ts';

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# uusi peli', other: '# uutta peliä' }),
    updated > 0 && plural(updated, { one: '# päivitetty', other: '# päivitettyä' }),
    unchanged > 0 && plural(unchanged, { other: '# jo tallessa' }),
    contested.length > 0 &&
      plural(contested.length, { other: '# kahtena versiona (valitse Historiassa)' }),
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText: typeof english.settingsText = {
  title: 'Asetukset',
  theme: 'Teema',
  themeNotes: { ceviz: 'Pähkinäpuu, tumma', gece: 'Yö, tumma', yesim: 'Jade, aurinkoon' },
  language: 'Kieli',
  languageHelp: 'Kieli tarvitsee verkon ensimmäisellä kerralla ja toimii sitten ilmankin.',
  languageUnavailable:
    'Kieltä ei voitu hakea. Yhdistä verkkoon, lataa Fifty uudelleen ja yritä sitten.',
  records: 'Tulokset',
  keepRecords: 'Säilytä seuran tulokset',
  keepOn: 'Kun pelikerta päättyy, pelit säilyvät aiemmissa pelikerroissa.',
  keepOff:
    'Päättyneet pelit poistetaan, kun pelikerta päättyy tai selain suljetaan. Keskeneräiset pelit ja aiemmat pelikerrat säilyvät.',
  backup: 'Varmuuskopio',
  backupHelp:
    'Pelisi ovat tallessa vain tällä laitteella. Palautettu varmuuskopio yhdistetään nykyisiin tietoihin.',
  saveBackup: 'Tallenna varmuuskopio',
  restore: 'Palauta varmuuskopio',
  restoring: 'Palautetaan…',
  describeMerge,
  restored: (counts: MergeCounts): string => `Palautettu: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# tietue oli lukukelvoton, ja se siirrettiin sivuun.',
      other: '# tietuetta oli lukukelvottomia, ja ne siirrettiin sivuun.',
    }),
  problems: {
    empty: 'Tiedosto on tyhjä.',
    cutOff: 'Varmuuskopio on katkennut tai vioittunut. Kopioi tiedosto uudelleen.',
    notABackup:
      'Tiedosto ei ole Fifty-varmuuskopio. Valitse .json-tiedosto sellaisena kuin Fifty sen tallensi.',
    newer: 'Varmuuskopio on uudemmasta Fifty-versiosta. Päivitä ensin Fifty.',
    tooLarge: `Tiedosto ylittää ${LIMITS.backupBytes / 1024 / 1024} Mt:n rajan.`,
    notSaved: 'Tallennustila on täynnä tai ei toimi, joten varmuuskopiota ei voitu palauttaa.',
    changed: 'Laitteen pelit muuttuivat sillä välin. Yritä uudelleen.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version pelejä. Päivitä ensin Fifty.',
  },
  nothingChanged: 'Mitään ei muutettu.',
  setAside: 'Sivuun siirretyt',
  setAsideHelp: 'Näitä tietueita ei voitu lukea. Ne säilytetään täysin ennallaan.',
  downloadSetAside: 'Lataa ne',
  device: 'Tällä laitteella',
  offline: {
    ready: 'Toimii ilman verkkoa.',
    notYet: 'Ei toimi vielä ilman verkkoa. Pysy hetki verkossa.',
    insecure:
      'Tämä osoite käyttää pelkkää http:tä, joten Fifty avautuu vain, kun palvelimeen saa yhteyden. Asennus ja käyttö ilman verkkoa vaativat https:n.',
    refused:
      'Selain ei ole tallentanut Fiftyä käytettäväksi ilman verkkoa. Lataa sivu uudelleen verkossa, ei yksityisessä ikkunassa.',
  },
  installed: 'Asennettu sovelluksena.',
  install: 'Asenna Fifty',
  persistent: 'Selain ei poista pelejäsi vapauttaakseen tilaa.',
  notPersistent: 'Selain voi poistaa pelisi, jos tila käy vähiin.',
  protect: 'Suojaa pelini',
  protectRefused: 'Selain kieltäytyi. Yleensä auttaa, kun asennat sovelluksen. Ota varmuuskopio.',
};
