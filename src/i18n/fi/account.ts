import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { SYNC_LIMITS, WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/account.ts';
import { plural } from '../format.ts';

const wait = (minutes: number): string => plural(minutes, { other: '# minuutin' });

export const accountText: typeof english.accountText = {
  account: 'Tili',
  menuOf: (name: string): string => `Tili: ${name}`,
  optional: 'Pisteiden laskuun et tarvitse tiliä.',
  name: 'Nimi',
  email: 'Sähköposti',
  password: 'Salasana',
  confirmPassword: 'Vahvista salasana',
  showPassword: 'Näytä salasana',
  rules: {
    length: `Vähintään ${PASSWORD_LENGTH.min} merkkiä`,
    upper: 'Iso kirjain',
    lower: 'Pieni kirjain',
    digit: 'Numero',
    sign: 'Erikoismerkki, kuten ! tai -',
  },
  ruleMet: '(kunnossa)',
  ruleNotMet: '(puuttuu)',
  createAccount: 'Luo tili',
  haveAccount: 'Minulla on jo tili',
  checkMail: 'Tarkista sähköpostisi',
  confirmSent:
    'Tähän osoitteeseen on lähetetty viesti. Avaa sen linkki 24 tunnin kuluessa ja kirjaudu sitten.',
  mailIsPrinted:
    'Tämä palvelin ei lähetä sähköpostia. Se tulostaa viestit päätteeseen, jossa se käynnistettiin. Linkki on siellä.',
  lookInSpam: 'Jos viestiä ei kuulu muutamassa minuutissa, katso roskapostikansiosta.',
  sendAgain: 'Lähetä uudelleen',
  sentAgain: 'Lähetetty uudelleen. Käytä uusimman viestin linkkiä.',
  correctAddress: 'Korjaa osoite',
  toLogin: 'Siirry kirjautumiseen',
  logIn: 'Kirjaudu',
  logOut: 'Kirjaudu ulos',
  rememberMe: 'Muista minut',
  loggedInAs: (email: string): string => `Olet kirjautunut osoitteella ${email}.`,
  linkConfirmed: 'Osoitteesi on vahvistettu.',
  linkEnded:
    'Linkki ei enää toimi. Saat uuden, kun valitset ”Luo tili” ja käytät samaa osoitetta. Jos olit vaihtamassa osoitetta, pyydä uusi linkki kohdassa ”Tili”.',
  forgotPassword: 'Unohtuiko salasana',
  forgotHelp: 'Anna tilisi osoite, niin saat linkin uuden salasanan valitsemiseen.',
  sendLink: 'Lähetä linkki',
  resetSent: 'Jos osoitteella on tili, viesti on matkalla. Sen linkki toimii kerran, tunnin ajan.',
  choosePassword: 'Valitse uusi salasana',
  newPassword: 'Uusi salasana',
  currentPassword: 'Nykyinen salasana',
  othersLoggedOut: 'Tämä kirjaa sinut ulos kaikilta muilta laitteilta.',
  passwordChanged: 'Salasanasi on vaihdettu.',
  resetEnded: 'Linkki ei enää toimi',
  newLink: 'Pyydä uusi linkki',
  changeName: 'Vaihda nimi',
  changeEmail: 'Vaihda sähköposti',
  changePassword: 'Vaihda salasana',
  save: 'Tallenna',
  newEmail: 'Uusi sähköposti',
  moveSent:
    'Tähän osoitteeseen on lähetetty viesti. Vanha osoite pysyy käytössä, kunnes avaat linkin.',
  downloadData: 'Lataa tietoni',
  deleteAccount: 'Poista tilini',
  deleteHelp: 'Nimesi, osoitteesi ja salasanasi poistetaan palvelimelta. Tätä ei voi kumota.',
  gamesStay: 'Tämän puhelimen omat pelit ja pelaajat säilyvät. Seurasi poistetaan siitä.',
  deleteForGood: 'Poista pysyvästi',
  deleted: 'Tilisi on poistettu. Tämän laitteen pelit ovat tallella.',
};

export const accountProblemText: typeof english.accountProblemText = {
  NO_SIGNAL: 'Palvelimeen ei saada yhteyttä. Tarkista verkkoyhteys ja yritä uudelleen.',
  NO_PASSWORD: 'Kirjoita salasanasi.',
  PASSWORDS_DIFFER: 'Salasanat eivät ole samat.',
  BAD_REQUEST: 'Palvelin ei ymmärtänyt pyyntöä. Päivitä Fifty ja yritä uudelleen.',
  INVALID_NAME: `Kirjoita nimi, jossa on enintään ${LIMITS.nameLength} merkkiä.`,
  INVALID_EMAIL: 'Tarkista osoite. Sen pitää olla muotoa nimi@example.org.',
  WEAK_PASSWORD: 'Salasana ei vielä täytä kaikkia ehtoja.',
  PASSWORD_TOO_LONG: `Salasanassa voi olla enintään ${PASSWORD_LENGTH.max} merkkiä.`,
  INVALID_PASSWORD: 'Salasana on väärä.',
  INVALID_TOKEN: 'Linkki toimii kerran, tunnin ajan. Tämä on käytetty, vanhentunut tai katkennut.',
  INVALID_EMAIL_OR_PASSWORD:
    'Sähköposti tai salasana on väärä. Jos loit tilin äsken, vahvista ensin osoitteesi viestin linkillä.',
  UNAUTHORIZED: 'Et ole enää kirjautuneena. Kirjaudu uudelleen.',
  INVALID_ORIGIN:
    'Tilit eivät toimi tässä verkko-osoitteessa. Kysy oikea osoite palvelimen ylläpitäjältä.',
  FORBIDDEN: 'Roolisi tässä seurassa ei salli sitä.',
  NOT_FOUND: 'Tämä palvelin ei tue toimintoa. Siinä voi olla eri Fifty-versio.',
  INVALID_SLUG: `Käytä 1–${CLUB_LIMITS.slugLength} pientä kirjainta (a–z) tai numeroa. Niiden välissä voi olla yksittäisiä yhdysmerkkejä.`,
  INVALID_INVITATION: `Kutsu on voimassa ${CLUB_LIMITS.invitationDays} päivää. Tämä on vanhentunut, peruttu tai katkennut. Pyydä järjestäjältä uusi.`,
  INVALID_PLAYER:
    'Palvelin ei tunne tätä pelaajaa. Odota, että kaikki on tallennettu, ja yritä uudelleen.',
  NOT_A_CLUB_CREATOR:
    'Tällä palvelimella vain tietyt henkilöt voivat luoda seuroja. Kysy ylläpitäjältä.',
  SLUG_TAKEN: 'Osoite on toisen seuran käytössä. Valitse jokin muu.',
  TOO_MANY_CLUBS: `Yhdellä tilillä voi luoda enintään ${CLUB_LIMITS.clubsEach} seuraa.`,
  TOO_MANY_INVITATIONS: `Seuralla voi olla enintään ${CLUB_LIMITS.openInvitations} avointa kutsua. Peru ensin joitakin.`,
  TOO_MANY_WATCHERS: 'Katsojia on liikaa. Yritä hetken päästä uudelleen.',
  TOO_MANY_WATCH_LINKS: `Seuralla voi olla enintään ${WATCH_LIMITS.linksInClub} katselulinkkiä kerrallaan. Sulje ensin joitakin.`,
  TOO_MANY_BROADCASTS: `Voit näyttää suorana enintään ${WATCH_LIMITS.broadcastsOfAccount} peliä päivässä. Lopeta ensin jokin niistä.`,
  TOO_MANY_PLAYERS: `Seurassa voi olla enintään ${CLUB_LIMITS.players} pelaajaa, ja tämä on täynnä.`,
  GAME_CHANGED: 'Pelitilanne on muuttunut. Katso se uudelleen.',
  MOVE_REFUSED: 'Säännöt eivät salli sitä nyt.',
  SEAT_TAKEN: 'Tämä linkki on käytetty. Jos käytit sen itse, avaa se samalla selaimella.',
  OPPONENT_LEFT: 'Vastustajasi ei ole enää seurassa.',
  TOO_MANY_GAMES: `Jäsenellä voi olla enintään ${ONLINE_LIMITS.openEach} aloittamaansa verkkopeliä ja kutsua. Pelaa yksi loppuun tai peru kutsu.`,
  TOO_MANY_MATCHES: `Seuralla voi olla enintään ${SYNC_LIMITS.matches} peliä, ja tämä on täynnä.`,
  LAST_OWNER:
    'Seuralla on aina oltava omistaja. Tee ensin jostakusta toisesta omistaja tai poista seura.',
  PLAYER_TAKEN: 'Pelaaja kuuluu toiselle jäsenelle.',
  PLAYED_TOGETHER:
    'Nämä kaksi ovat pelanneet samassa pelissä, joten he eivät voi olla sama henkilö.',
  TOO_LARGE: 'Tekstiä on liikaa. Lyhennä sitä ja yritä uudelleen.',
  LOCKED: (minutes: number): string =>
    `Liian monta väärää salasanaa. Yritä uudelleen ${wait(minutes)} kuluttua tai valitse ”Unohtuiko salasana”.`,
  TOO_MANY_REQUESTS: (minutes: number): string =>
    `Liian monta yritystä. Yritä uudelleen ${wait(minutes)} kuluttua.`,
  MAIL_UNAVAILABLE: 'Palvelin ei juuri nyt voi lähettää sähköpostia. Yritä myöhemmin uudelleen.',
  UNAVAILABLE: 'Palvelin ei juuri nyt toimi. Yritä myöhemmin uudelleen.',
};
