import type * as english from '../export.ts';
import { plural } from '../format.ts';

export const exportText: typeof english.exportText = {
  title: 'Vienti',
  help: 'CSV-tiedostoja, jotka Excel, Numbers ja Sheets avaavat ääkkösineen. Pelaajat, Turnaukset ja Ottelut voi tuoda takaisin, ja niistä syntyy sama ranking.',
  only: (count: number): string =>
    plural(count, {
      one: 'Vain valitun pelaajan tiedot.',
      other: 'Vain # valitun pelaajan tiedot.',
    }),
  everybody: 'Koko seura',
  files: 'Tiedostot',
  sheets: {
    players: { label: 'Pelaajat', detail: 'Nimet, tilat ja alku-Elot' },
    matches: { label: 'Ottelut', detail: 'Kaikki tulokset, päivät ja osapuolet' },
    tournaments: { label: 'Turnaukset', detail: 'Pelitavat, osallistujat ja mestarit' },
    rankings: { label: 'Ranking', detail: 'Sija, Elo ja voittoprosentti kussakin pelissä' },
    partnerships: { label: 'Parit', detail: 'Kunkin parin menestys' },
    report: { label: 'Seuran raportti', detail: 'Ranking ja kaavioiden luvut' },
  },
  moveSheets: { molkky: 'Heitot', euchre: 'Jaot' },
  moves: (game: string): string => `Kaikki ${game}-peleissä kirjatut`,
  preparing: 'Valmistellaan…',
  separator: 'Erotin',
  separators: [
    { value: ',', label: 'Pilkku', detail: 'Englannin- tai japaninkielinen Excel: 1016.5' },
    {
      value: ';',
      label: 'Puolipiste',
      detail: 'Suomen-, ranskan- tai saksankielinen Excel: 1016,5',
    },
  ],
  empty: 'Ei vielä vietävää',
  emptyHelp: 'Pelaa peli, kirjaa tulos tai tuo taulukko. Demoseuraa ei viedä.',
};
