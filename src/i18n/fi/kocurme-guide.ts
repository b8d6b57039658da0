import type * as english from '../kocurme-guide.ts';

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'Köçürme: säännöt',
  intro:
    'Kummallakin pelaajalla on kuusi neljän kiven kuoppaa ja varasto. Kuvissa sinun ovat lähempi rivi ja oikeanpuoleinen varasto. Suurempi varasto voittaa; 24–24 on tasapeli.',
  becomes: 'siirron jälkeen',
  before: (lesson: string): string => `${lesson}: lauta ennen siirtoa`,
  after: (lesson: string): string => `${lesson}: lauta siirron jälkeen`,
  lessons: {
    sowing: {
      heading: 'Kylvö',
      text: 'Valitse oma kuoppa. Yksi kivi jää paikalleen, ja muut kylvetään yksitellen seuraaviin paikkoihin vastapäivään, vastustajan varaston ohi. Yksinäinen kivi siirtyy yhden paikan eteenpäin.',
    },
    extra: {
      heading: 'Lisäsiirto',
      text: 'Jos viimeinen kivi päätyy omaan varastoosi, saat siirtää uudelleen.',
    },
    even: {
      heading: 'Parillisen kuopan kaappaus',
      text: 'Jos viimeinen kivi tekee vastustajan kuopan kivimäärästä parillisen, kaappaat kuopan kaikki kivet.',
    },
    empty: {
      heading: 'Kaappaus vastapäätä',
      text: 'Jos viimeinen kivi päätyy omaan tyhjään kuoppaasi ja vastapäätä on kiviä, kaappaat sekä sen että ne.',
    },
    end: {
      heading: 'Loppu',
      text: 'Peli päättyy, kun jompikumpi rivi on tyhjä. Sen rivin omistaja saa kaikki jäljellä olevat kivet.',
    },
  },
};
