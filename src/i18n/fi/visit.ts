import type * as english from '../en/visit.ts';

export const visitText: typeof english.visitText = {
  loading: 'Ladataan…',
  unreachable: 'Seuraan ei saada yhteyttä',
  tryAgain: 'Yritä uudelleen',
  outOfDate: 'Tiedot voivat olla vanhoja: palvelin ei vastaa.',
  keepScore: 'Laske pisteitä',
  noClub: 'Seuraa ei löydy',
  noClubHelp:
    'Tarkista osoite. Jos seura on yksityinen ja olet sen jäsen, kirjaudu nähdäksesi sen.',
  noClubOfYours: 'Tarkista osoite. Jos seura on yksityinen, pyydä järjestäjältä kutsu.',
  membersOnly: 'Vain jäsenille',
  membersOnlyHelp: 'Jos olet tämän seuran jäsen, kirjaudu nähdäksesi sivun.',
  askToJoin: 'Jos haluat liittyä seuraan, pyydä järjestäjältä kutsu.',
  cannotKeep: 'Näet vierailijoiden sivut, koska tämä selain ei anna Fiftyn tallentaa mitään.',
  missingHelp: 'Osoite voi olla väärä tai vanhentunut.',
  noGamesHelp: 'Tulokset näkyvät täällä, kun seura pelaa.',
  noTournamentsHelp: 'Ne näkyvät täällä, kun seura suunnittelee turnauksen.',
  overview: 'Tilanne',
  notStarted: 'Ei vielä alkanut',
  betweenRounds: 'Odotetaan seuraavaa kierrosta',
};
