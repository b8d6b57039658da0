import type * as english from '../en/brackets.ts';

export const bracketText: typeof english.bracketText = {
  tiers: { upper: 'Ylempi kaavio', lower: 'Alempi kaavio' },
  consolation: 'Lohdutuskaavio',
  place: (place: number): string => `Ottelu sijasta ${place}`,
  places: (first: number, last: number): string => `Sijat ${first}–${last}`,
  fromGroups: 'Lohkoista',
  loserIfFirst: (match: number): string => `Ottelun ${match} häviäjä, jos se on ensimmäinen ottelu`,
  toLower: '(jatkaa alempaan kaavioon)',
  lowerHelp: 'Ympyröidyt sijat jatkavat alempaan kaavioon.',
  part: (title: string, part: number, parts: number): string => `${title}, osa ${part}/${parts}`,
};

export const bracketFormText: typeof english.bracketFormText = {
  noLower: 'Ei ole',
  allOthers: 'Kaikki muut',
  nextOfEach: (count: number): string => `${count} per lohko`,
  sizes: (upper: number, lower: number): string =>
    `Ylemmässä kaaviossa on ${upper} ja alemmassa ${lower}.`,
  tooFewLeft: 'Alempaan kaavioon jää liian vähän osallistujia. Päästä lohkoista jatkoon harvempi.',
  consolationHelp:
    'Niille, jotka häviävät ensimmäisen pudotuspelinsä, myös vapaakierroksen jälkeen.',
  places: 'Sijoitusottelut',
  noPlaces: 'Ei',
  top: (count: number): string => `${count} parasta`,
  everyPlace: 'Kaikki sijat',
  placesHelp: 'Hävinneet jatkavat pelaamista. Sijat, joista ei pelata, jaetaan.',
  byesByRecord: 'Vapaakierrokset parhaille',
  byesHelp: 'Jos kaaviossa on vapaakierroksia, se laaditaan, kun kaikki lohkot on pelattu.',
};
