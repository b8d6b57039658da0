import type * as english from '../en/heats.ts';

export const heatText: typeof english.heatText = {
  size: 'Erässä enintään',
  finish: 'Alkuerien jälkeen',
  finishes: { finalHeat: 'Finaalierä', knockout: 'Pudotuspelit', table: 'Taulukko ratkaisee' },
  finalists: 'Finalisteja',
  finalRules: 'Finaalien säännöt',
  twoSided: (game: string): string =>
    `${game} on kahden osapuolen peli, joten siinä ei ole alkueriä.`,
  finalHeat: 'Finaalierä',
  tablePlace: (place: string): string => `Alkuerien ${place}`,
  won: 'Voitetut alkuerät',
  wonShort: 'Voitot',
  onWon: 'alkuerävoitoilla',
  absent: 'Poissa',
  absentHelp: 'Muut pelaavat erän. Poissaolija ei saa tältä kierrokselta pisteitä.',
  leftOut: (name: string): string => `Jätetty pois erästä: ${name}`,
};
