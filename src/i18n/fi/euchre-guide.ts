import type * as english from '../euchre-guide.ts';

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'Euchre: pistelasku',
  sections: [
    {
      heading: 'Paikat',
      points: [
        'Lisää neljä pelaajaa istumajärjestyksessä. Paikat 1 ja 3 ovat Parittomat, 2 ja 4 Parilliset.',
        'Paikka 1 jakaa ensin, ja jakovuoro siirtyy joka jaon jälkeen. Voit antaa vuoron toiselle napauttamalla Jakaja.',
      ],
    },
    {
      heading: 'Jako',
      points: [
        'Napauta valtin tehnyttä paria ja sitten jaon tulosta.',
        'Valtin tekijät saavat kolmesta tai neljästä tikistä 1 pisteen, kaikista viidestä 2 ja kaikista viidestä yksin 4.',
        'Alle kolme tikkiä on pieti (euchre), ja puolustajat saavat 2 pistettä.',
      ],
    },
    {
      heading: 'Loppu',
      points: [
        'Peliä pelataan tavoitteeseen, yleensä 10 pisteeseen, tai sovittu määrä jakoja.',
        'Sovittujen jakojen jälkeen suurempi pistemäärä voittaa, oli se 10 tai ei. Tasapisteillä tulee tasapeli.',
      ],
    },
  ],
};
