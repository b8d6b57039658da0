import { plural } from '../format.ts';
import type * as english from '../history.ts';

const games = (count: number): string => plural(count, { one: '# peli', other: '# peliä' });

export const historyText: typeof english.historyText = {
  title: 'Historia',
  games,
  gamesHeading: 'Pelit',
  tally: 'Voitot',
  wins: (count: number): string => plural(count, { one: '# voitto', other: '# voittoa' }),
  empty: 'Ei vielä pelejä tällä pelikerralla',
  emptyHelp: 'Päättyneet pelit ja voittojen määrät näkyvät tässä.',
  play: 'Aloita peli',
  lastSession: (date: string): string => `Edellinen pelikerta: ${date}`,
  past: 'Aiemmat pelikerrat',
  noPast: 'Ei aiempia pelikertoja',
  noPastHelp: 'Pelikerta siirtyy tänne, kun päätät sen tai kun kuuteen tuntiin ei ole pelattu.',
  sessionMissing: 'Pelikertaa ei löydy',
  sessionMissingHelp: 'Se ei ole tämän laitteen aiemmissa pelikerroissa.',
  allDeleted: 'Tämän pelikerran kaikki pelit on poistettu.',
  more: 'Näytä lisää',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Avaa',
  edit: 'Muokkaa',
  delete: 'Poista',
  deleted: 'Peli poistettu.',
  undo: 'Kumoa',
  incidents: 'Virheet, rangaistukset ja putoamiset',
  erasing:
    '”Säilytä seuran tulokset” ei ole käytössä: nämä pelit poistetaan, kun pelikerta päättyy tai selain suljetaan.',
  erasingSetting: 'Muuta',
  endSession: 'Päätä pelikerta',
  endTitle: 'Päätetäänkö pelikerta?',
  endAsk:
    'Historia tyhjenee. Säilytetäänkö nämä pelit aiemmissa pelikerroissa? Poistaminen koskee vain tätä pelikertaa.',
  endKeeps: 'Historia tyhjenee, ja nämä pelit säilyvät aiemmissa pelikerroissa.',
  endErases:
    '”Säilytä seuran tulokset” ei ole käytössä, joten nämä päättyneet pelit poistetaan pysyvästi.',
  unfinishedStay: 'Keskeneräiset pelit säilyvät aina.',
  keepRecords: 'Säilytä pelit',
  eraseRecords: 'Poista pelit',
  endAndErase: 'Päätä ja poista',
};
