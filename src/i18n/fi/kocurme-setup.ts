import type * as english from '../kocurme-setup.ts';

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating: 'Yksin pelataan tietokonetta vastaan, kaksin vastakkain tällä laitteella.',
  level: 'Tietokoneen taso',
  levelHelp: {
    easy: 'Tietokone on usein huolimaton',
    medium: 'Se laskee muutaman siirron eteenpäin',
    hard: 'Se laskee niin pitkälle kuin sekunnissa ehtii',
  },
  computerStarts: 'Tietokone aloittaa',
  bothStores: 'Kylvä molempiin varastoihin',
  bothStoresHelp: 'Muuten kylvö ohittaa vastustajan varaston.',
  clock: 'Kello',
  clockHelp: 'Se, jolta aika loppuu, häviää.',
  numbers: { minutes: 'Minuutteja kummallekin', increment: 'Lisäsekunnit siirrosta' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Ei kelloa',
  outOfRange: (what: string, least: number, most: number): string =>
    `${what}: anna kokonaisluku väliltä ${least}–${most}.`,
};
