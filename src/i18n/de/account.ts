import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { SYNC_LIMITS, WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/account.ts';
import { plural } from '../format.ts';

const wait = (minutes: number): string => plural(minutes, { one: '# Minute', other: '# Minuten' });

export const accountText: typeof english.accountText = {
  account: 'Konto',
  menuOf: (name: string): string => `Konto: ${name}`,
  optional: 'Zum Zählen brauchst du kein Konto.',
  name: 'Name',
  email: 'E-Mail',
  password: 'Passwort',
  confirmPassword: 'Passwort bestätigen',
  showPassword: 'Passwort anzeigen',
  rules: {
    length: `Mindestens ${PASSWORD_LENGTH.min} Zeichen`,
    upper: 'Ein Großbuchstabe',
    lower: 'Ein Kleinbuchstabe',
    digit: 'Eine Ziffer',
    sign: 'Ein Sonderzeichen wie ! oder -',
  },
  ruleMet: '(erfüllt)',
  ruleNotMet: '(fehlt)',
  createAccount: 'Konto erstellen',
  haveAccount: 'Ich habe schon ein Konto',
  checkMail: 'Sieh in dein Postfach',
  confirmSent:
    'Eine Mail ist an diese Adresse unterwegs. Öffne ihren Link innerhalb von 24 Stunden und melde dich dann an.',
  mailIsPrinted:
    'Dieser Server verschickt keine Mails. Er gibt sie in dem Terminal aus, in dem er gestartet wurde. Dort steht der Link.',
  lookInSpam: 'Wenn nach ein paar Minuten nichts da ist, sieh im Spam-Ordner nach.',
  sendAgain: 'Erneut senden',
  sentAgain: 'Erneut gesendet. Nimm den Link aus der neuesten Mail.',
  correctAddress: 'Adresse korrigieren',
  toLogin: 'Zur Anmeldung',
  logIn: 'Anmelden',
  logOut: 'Abmelden',
  rememberMe: 'Angemeldet bleiben',
  loggedInAs: (email: string): string => `Du bist als ${email} angemeldet.`,
  linkConfirmed: 'Deine Adresse ist bestätigt.',
  linkEnded:
    'Dieser Link gilt nicht mehr. Für einen neuen wähle „Konto erstellen“ und nimm dieselbe Adresse. Wolltest du deine Adresse ändern, wiederhole das unter „Konto“.',
  forgotPassword: 'Passwort vergessen',
  forgotHelp:
    'Gib die Adresse deines Kontos an. Du bekommst einen Link, um ein neues Passwort zu wählen.',
  sendLink: 'Link senden',
  resetSent:
    'Wenn es zu dieser Adresse ein Konto gibt, ist eine Mail unterwegs. Ihr Link gilt einmal, eine Stunde lang.',
  choosePassword: 'Wähle ein neues Passwort',
  newPassword: 'Neues Passwort',
  currentPassword: 'Aktuelles Passwort',
  othersLoggedOut: 'Damit wirst du auf allen anderen Geräten abgemeldet.',
  passwordChanged: 'Dein Passwort ist geändert.',
  resetEnded: 'Dieser Link gilt nicht mehr',
  newLink: 'Neuen Link anfordern',
  changeName: 'Namen ändern',
  changeEmail: 'E-Mail ändern',
  changePassword: 'Passwort ändern',
  save: 'Speichern',
  newEmail: 'Neue E-Mail',
  moveSent:
    'Eine Mail ist an diese Adresse unterwegs. Dein Konto behält die alte, bis du den Link öffnest.',
  downloadData: 'Meine Daten herunterladen',
  deleteAccount: 'Mein Konto löschen',
  deleteHelp:
    'Dein Name, deine Adresse und dein Passwort werden vom Server gelöscht. Das lässt sich nicht rückgängig machen.',
  gamesStay:
    'Die eigenen Spiele und Spieler dieses Handys bleiben. Deine Vereine werden von ihm entfernt.',
  deleteForGood: 'Endgültig löschen',
  deleted: 'Dein Konto ist gelöscht. Die Spiele auf diesem Gerät sind noch da.',
};

export const accountProblemText: typeof english.accountProblemText = {
  NO_SIGNAL: 'Der Server ist nicht erreichbar. Prüfe deinen Empfang und versuche es noch einmal.',
  NO_PASSWORD: 'Gib dein Passwort ein.',
  PASSWORDS_DIFFER: 'Die beiden Passwörter sind nicht gleich.',
  BAD_REQUEST:
    'Der Server hat das nicht verstanden. Aktualisiere Fifty und versuche es noch einmal.',
  INVALID_NAME: `Gib einen Namen mit höchstens ${LIMITS.nameLength} Zeichen ein.`,
  INVALID_EMAIL: 'Prüfe die Adresse. Sie sollte wie name@example.org aussehen.',
  WEAK_PASSWORD: 'Das Passwort erfüllt noch nicht alle Regeln.',
  PASSWORD_TOO_LONG: `Ein Passwort darf höchstens ${PASSWORD_LENGTH.max} Zeichen haben.`,
  INVALID_PASSWORD: 'Das ist nicht dein Passwort.',
  INVALID_TOKEN:
    'Ein Link gilt einmal, eine Stunde lang. Dieser ist benutzt, zu alt oder abgeschnitten.',
  INVALID_EMAIL_OR_PASSWORD:
    'Die E-Mail oder das Passwort ist falsch. Wenn dein Konto neu ist, bestätige zuerst deine Adresse mit dem Link in deiner Mail.',
  UNAUTHORIZED: 'Du bist nicht mehr angemeldet. Melde dich neu an.',
  INVALID_ORIGIN:
    'Unter dieser Webadresse funktionieren Konten nicht. Frag die Person, die den Server betreibt, nach der richtigen.',
  FORBIDDEN: 'Deine Rolle in diesem Verein erlaubt das nicht.',
  NOT_FOUND: 'Dieser Server kann das nicht. Vielleicht läuft dort eine andere Version von Fifty.',
  INVALID_SLUG: `Nimm 1 bis ${CLUB_LIMITS.slugLength} Kleinbuchstaben von a bis z und Ziffern, mit einzelnen Bindestrichen dazwischen.`,
  INVALID_INVITATION: `Eine Einladung gilt ${CLUB_LIMITS.invitationDays} Tage. Diese ist zu alt, zurückgezogen oder abgeschnitten. Bitte die Orga um eine neue.`,
  INVALID_PLAYER:
    'Der Server kennt diesen Spieler nicht. Warte, bis alles gespeichert ist, und versuche es noch einmal.',
  NOT_A_CLUB_CREATOR:
    'Auf diesem Server dürfen nur bestimmte Personen Vereine anlegen. Frag die Person, die ihn betreibt.',
  SLUG_TAKEN: 'Ein anderer Verein hat diese Adresse. Wähle eine andere.',
  TOO_MANY_CLUBS: `Ein Konto kann höchstens ${CLUB_LIMITS.clubsEach} Vereine anlegen.`,
  TOO_MANY_INVITATIONS: `Ein Verein kann höchstens ${CLUB_LIMITS.openInvitations} offene Einladungen haben. Ziehe zuerst einige zurück.`,
  TOO_MANY_WATCHERS: 'Es schauen zu viele zu. Versuche es gleich noch einmal.',
  TOO_MANY_WATCH_LINKS: `Ein Verein kann höchstens ${WATCH_LIMITS.linksInClub} Zuschauerlinks zugleich haben. Beende zuerst einige.`,
  TOO_MANY_BROADCASTS: `Du kannst am Tag höchstens ${WATCH_LIMITS.broadcastsOfAccount} Spiele live zeigen. Beende zuerst eines.`,
  TOO_MANY_PLAYERS: `Ein Verein kann höchstens ${CLUB_LIMITS.players} Spieler haben, und dieser ist voll.`,
  GAME_CHANGED: 'Das Spiel ist schon weiter. Sieh es dir noch einmal an.',
  MOVE_REFUSED: 'Das erlauben dir die Regeln gerade nicht.',
  SEAT_TAKEN: 'Dieser Link wurde schon benutzt. Wenn du das warst, öffne ihn im selben Browser.',
  OPPONENT_LEFT: 'Dein Gegenüber ist nicht mehr im Verein.',
  TOO_MANY_GAMES: `Ein Mitglied kann höchstens ${ONLINE_LIMITS.openEach} eigene Online-Spiele und Einladungen offen haben. Beende erst eines oder zieh eine zurück.`,
  TOO_MANY_MATCHES: `Ein Verein kann höchstens ${SYNC_LIMITS.matches} Spiele haben, und dieser ist voll.`,
  LAST_OWNER:
    'Ein Verein braucht immer einen Inhaber. Mach zuerst jemand anderen zum Inhaber, oder lösche den Verein.',
  PLAYER_TAKEN: 'Dieser Spieler gehört zu einem anderen Mitglied.',
  PLAYED_TOGETHER: 'Die beiden waren im selben Spiel und können daher nicht eine Person sein.',
  TOO_LARGE: 'Das ist zu viel Text. Kürze ihn und versuche es noch einmal.',
  LOCKED: (minutes: number): string =>
    `Zu viele falsche Passwörter. Versuche es in ${wait(minutes)} wieder, oder wähle „Passwort vergessen“.`,
  TOO_MANY_REQUESTS: (minutes: number): string =>
    `Zu viele Versuche. Versuche es in ${wait(minutes)} wieder.`,
  MAIL_UNAVAILABLE: 'Der Server kann gerade keine Mails senden. Versuche es später noch einmal.',
  UNAVAILABLE: 'Der Server funktioniert gerade nicht. Versuche es später noch einmal.',
};
