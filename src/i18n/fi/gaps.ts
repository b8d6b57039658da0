import { plural } from '../format.ts';
import type * as english from '../gaps.ts';

export const gapText: typeof english.gapText = {
  withheld: 'Lukuja ei nyt näytetä tässä.',
  causes: {
    club: {
      damaged: 'Seuran asetukset ovat vioittuneet, joten Elon alkuarvoa ja K-arvoa ei tiedetä.',
      newer:
        'Seuran asetukset ovat uudemmasta Fiftyn versiosta, joten Elon alkuarvoa ja K-arvoa ei tiedetä.',
    },
    tournament: {
      damaged:
        'Turnauksen tietue on vioittunut, joten ei tiedetä, mitkä sen peleistä on mitätöity.',
      newer:
        'Turnaus on uudemmasta Fiftyn versiosta, joten ei tiedetä, mitkä sen peleistä on mitätöity.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'Näistä luvuista puuttuu # vioittunut pelin tai pelaajan tietue.',
      other: 'Näistä luvuista puuttuu # vioittunutta pelin tai pelaajan tietuetta.',
    }),
  remedies: {
    damaged: 'Varmuuskopio voi palauttaa sen.',
    newer: 'Päivitä Fifty, jotta se voidaan lukea.',
  },
  restore: 'Palauta varmuuskopio',
  goOn: 'Jatka ilman sitä',
  confirm: 'Jatketaanko ilman tietuetta?',
  effects: {
    club: 'Elo lasketaan silloin tavallisella alkuarvolla ja K-arvolla, ja luvut voivat muuttua.',
    tournament: 'Turnauksen kaikki pelit lasketaan silloin mukaan, myös sen mitätöimät.',
    leftOut: 'Luvut pysyvät ennallaan, ja tämä ilmoitus poistuu.',
  },
  kept: 'Tietue säilyy ja lasketaan taas mukaan, kun se voidaan lukea.',
};
