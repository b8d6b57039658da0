import { BACKUP_DUE, type Bounds } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club-settings.ts';

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Seura',
  name: 'Seuran nimi',
  start: 'Alku-Elo',
  k: 'K-kerroin',
  eloHelp:
    'K on suurin muutos, jonka yksi peli voi tehdä Elo-lukuun. Jos muutat näitä, kaikki pelit lasketaan uudelleen.',
  save: 'Tallenna seuran asetukset',
  unsaved: 'Näitä muutoksia ei ole vielä tallennettu.',
  discard: 'Hylkää',
  saved: 'Seuran asetukset tallennettu.',
  tooLong: `Seuran nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `${what}: anna kokonaisluku väliltä ${min}–${max}.`,
  newer:
    'Seuran asetukset ovat uudemmasta Fifty-versiosta. Päivitä Fifty, niin voit muuttaa niitä.',
  partnerships: 'Seuraa pareja',
  partnershipsHelp: 'Näyttää parit profiileissa ja tilastoissa.',
  alerts: 'Äänet ja muistutukset',
  switches: {
    sounds: { label: 'Äänet', help: 'Merkkiääni kirjauksesta ja sävelmä voitosta.' },
    'remind-backup': {
      label: 'Muistuta varmuuskopiosta',
      help: `Seura-sivulla, kun ${BACKUP_DUE.results} tulosta tai ${BACKUP_DUE.days} päivää on kertynyt ilman varmuuskopiota.`,
    },
    'remind-unfinished': {
      label: 'Muistuta kesken jääneestä pelistä',
      help: 'Seura-sivulla, kun peli on ollut kesken vuorokauden.',
    },
  },
};
