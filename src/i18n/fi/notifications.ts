import type * as english from '../en/notifications.ts';

export const notificationText: typeof english.notificationText = {
  title: 'Ilmoitukset',
  kinds: {
    called: 'Ottelusi on kuulutettu',
    changed: 'Tulostasi on muutettu',
    held: 'Jokin odottaa sinua pidossa',
    tomorrow: 'Huominen turnaus',
  },
  calledTo: (court: number): string => `Ottelusi on kuulutettu kentälle ${court}`,
  calledToPlace: (place: string): string => `Ottelusi on kuulutettu: ${place}`,
  manyChanged: 'Useita tuloksiasi on muutettu',
  ownHeld: 'Muutoksesi odottaa järjestäjää',
  playsTomorrow: 'Pelaat huomenna turnauksessa',
  against: (names: readonly string[]): string => `Vastassa ${names.join(' & ')}`,
  changedBy: (name: string): string => `Muuttaja: ${name}`,
  unread: (count: number): string => `Lukemattomia ilmoituksia: ${count}`,
  isNew: 'Uusi',
  open: 'Avaa',
  markRead: 'Merkitse luetuksi',
  markAllRead: 'Merkitse kaikki luetuiksi',
  none: 'Ei mitään uutta',
  noneHelp: 'Kun ottelusi kuulutetaan tai tulostasi muutetaan, näet sen täällä.',
  own: 'Miten saat tiedon',
  ownHelp:
    'Sähköpostin lisäksi ilmoitus näkyy sovelluksessa. Valinnan muuttaminen vaatii yhteyden.',
  defaults: 'Seuran oletukset',
  defaultsHelp: 'Jäsenille, jotka eivät ole valinneet itse.',
  channels: { app: 'Sovellus', mail: 'Sähköposti', off: 'Pois' },
  mail: {
    more: 'Lisää on sovelluksessa:',
    turnOff: (club: string): string =>
      `Tästä linkistä lopetat tällaiset ilmoitukset seurasta ${club}:`,
  },
  unsubscribe: {
    title: 'Lopeta ilmoitukset',
    question: (club: string): string => `Lopetetaanko tällaiset ilmoitukset seurasta ${club}?`,
    result: (club: string): string => `Et saa enää tällaisia ilmoituksia seurasta ${club}.`,
    action: 'Lopeta',
    done: 'Lopetettu',
    doneHelp: 'Saat ne takaisin avaamalla seuran Asetukset ja sitten Ilmoitukset.',
    ended:
      'Tämä linkki ei enää toimi. Kirjaudu sisään ja avaa seuran Asetukset ja sitten Ilmoitukset.',
    tryAgain: 'Yritä uudelleen',
  },
};
