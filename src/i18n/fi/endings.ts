import type * as english from '../en/endings.ts';

export const endingText: typeof english.endingText = {
  withdrawDetail: 'Ei pelaa enää. Sinä päätät, jäävätkö tulokset voimaan.',
  results: 'Vetäytyneen tulokset',
  played: (played, matches) =>
    `Pelattuja otteluita: ${played}/${matches}. Voit muuttaa valintaa myöhemmin.`,
  stand: 'Tulokset jäävät voimaan',
  standHelp: 'Pelatut ottelut lasketaan, ja loput luovutetaan',
  annul: 'Poista tulokset taulukosta',
  effects: {
    dropped: 'Yhtäkään näistä otteluista ei lasketa taulukkoon kenellekään',
    bye: 'Ottelut poistuvat taulukosta, ja vastustajat saavat tilalle vapaakierroksen',
    kept: 'Vetäytynyt jää viimeiseksi ilman pisteitä. Muut pitävät pisteensä.',
  },
  stillRated: 'Taulukosta poistetut pelit vaikuttavat yhä Elo-lukuihin.',
  annulled: 'tulokset poistettu',
  annulledMatch: 'poistettu',
  missed: 'Pisteet väliin jääneistä kierroksista',
  nothing: '0 pistettä',
  half: '½ pistettä kustakin',
  missedHelp: 'Parit muodostetaan näiden pisteiden mukaan. Ne eivät ole vapaakierroksia.',
  pairAgain: (round) => `Muodosta kierroksen ${round} parit uudelleen`,
  credit: (points) => `${points} väliin jääneistä kierroksista`,
  ties: 'Tasatilanteet',
  level: (place) => `Tasan sijasta ${place}`,
  levelAgain: (place) => `Yhä tasan sijasta ${place}`,
  bySeed:
    'Mikään peruste ei erota heitä, joten alkusijoitus ratkaisee, ellei tasatilannetta ratkaista.',
  settle: 'Ratkaise tasatilanne',
  playOff: 'Uusinta',
  playOffFor: (place) => `Uusinta sijasta ${place}`,
  playOffHelp: (matches) =>
    `Pelattavia otteluita: ${matches}. Ne ratkaisevat vain tämän tasatilanteen.`,
  obstacles: {
    ended: 'Uusintaa varten turnausta pitää ensin jatkaa.',
    needsPartners:
      'Tässä pelissä tarvitaan pari, joten yksittäiset pelaajat eivät voi pelata uusintaa.',
  },
  tooMany: (most) => `Uusinnassa voi olla enintään ${most} osallistujaa.`,
  callOff: 'Peru uusinta',
  lot: 'Arvo järjestys',
  lotHelp: 'Fifty arpoo järjestyksen kerran. Arvontaa ei voi uusia.',
  lotFor: (place) => `Arvonta sijasta ${place}`,
  decidedBy: {
    lot: 'arvalla',
    playOff: 'uusinnalla',
    openPlayOff: 'uusinta kesken',
  },
};
