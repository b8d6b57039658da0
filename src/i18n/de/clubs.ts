import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import type * as english from '../en/clubs.ts';
import { plural } from '../format.ts';

export const clubsText: typeof english.clubsText = {
  clubs: 'Vereine',
  clubsHelp: 'Ein Verein, auf dem Handy jedes Mitglieds.',
  thisPhone: 'Dieses Handy',
  thisPhoneHelp: 'Spiele, die auf diesem Gerät bleiben',
  noClubs: 'Um beizutreten, öffne den Einladungslink eines Vereins. Oder gründe deinen eigenen.',
  newClub: 'Neuer Verein',
  clubName: 'Name des Vereins',
  address: 'Adresse',
  addressHelp: (address: string): string =>
    `Der Verein ist dann unter ${address}. Das lässt sich später nicht ändern.`,
  isPublic: 'Öffentlich',
  publicHelp:
    'Ranglisten, Profile und Turniere eines öffentlichen Vereins kann jeder sehen, mit den Namen der Spieler.',
  createClub: 'Verein anlegen',
  logInFirst: 'Dafür brauchst du ein Konto. Nach dem Anmelden kommst du hierher zurück.',
  invitation: 'Einladung',
  invited: 'Du bist in diesen Verein eingeladen.',
  joinHelp:
    'Du bekommst die Spiele und Wertungen des Vereins auf dieses Handy und kannst für ihn zählen. Die Mitglieder sehen deinen Namen, die Orga deine Mailadresse.',
  join: 'Beitreten',
  tryAgain: 'Erneut versuchen',
  members: 'Mitglieder',
  memberCount: (count: number): string =>
    plural(count, { one: '# Mitglied', other: '# Mitglieder' }),
  role: 'Rolle',
  roles: { member: 'Mitglied', organiser: 'Orga', owner: 'Inhaber' },
  roleHelp: {
    member: 'Zählt Spiele und hat fünf Minuten, um eigene zu korrigieren.',
    organiser: 'Verwaltet auch Spieler, Turniere und Einladungen und ändert jedes Ergebnis.',
    owner: 'Vergibt auch Rollen, macht den Verein öffentlich oder privat und kann ihn löschen.',
  },
  manage: (name: string): string => `Rolle oder Entfernen: ${name}`,
  removeOne: (name: string): string => `Entfernen: ${name}`,
  remove: 'Aus dem Verein entfernen',
  removeHelp:
    'Das Handy dieser Person bekommt nichts mehr vom Verein, ihre Ergebnisse bleiben. Zum Zurückkommen braucht sie eine neue Einladung.',
  invite: 'Einladen',
  inviteHelp: `Wer einen Link hat, kann ${CLUB_LIMITS.invitationDays} Tage lang als Mitglied beitreten. Jede Kopie und jeder Code ist ein neuer Link.`,
  copyInvitation: 'Einladungslink kopieren',
  copyLink: 'Link kopieren',
  copied: 'Der Link ist kopiert.',
  showCode: 'QR-Code zeigen',
  codeOf: (club: string): string => `QR-Code einer Einladung: ${club}`,
  openInvitations: 'Offene Einladungen',
  validUntil: (day: string, time: string): string => `Link bis ${day}, ${time}`,
  withdraw: (link: string): string => `Zurückziehen: ${link}`,
  you: 'Du',
  playingAs: (name: string): string => `Dein Spieler: ${name}`,
  claimHelp:
    'Wenn du hier schon gespielt hast, wähle diesen Spieler, um seine Spiele und seine Wertung zu bekommen.',
  whichPlayer: 'Welcher Spieler bist du?',
  findPlayer: 'Spieler suchen',
  noSuchPlayer: 'Kein freier Spieler heißt so.',
  games: (count: number): string => plural(count, { one: '# Spiel', other: '# Spiele' }),
  pickPlayer: 'Wähle zuerst einen Spieler.',
  thatIsMe: 'Das bin ich',
  organiserConfirms: 'Es gilt, sobald die Orga es bestätigt hat.',
  claimWaits: (name: string): string => `Wartet auf die Bestätigung der Orga: ${name}`,
  takeBack: 'Zurücknehmen',
  claims: 'Stimmt das?',
  claimsHelp:
    'Wenn du bestätigst, bekommt das Mitglied die Spiele und die Wertung dieses Spielers.',
  saysIs: (member: string, player: string): string => `${member} sagt: „Ich bin ${player}.“`,
  confirm: 'Bestätigen',
  decline: 'Ablehnen',
  showPartners: 'Meine Partnerschaften im öffentlichen Profil zeigen',
  showPartnersHelp:
    'Eine Partnerschaft erscheint nur in einem öffentlichen Verein, und nur wenn beide das eingeschaltet haben.',
  leave: 'Verein verlassen',
  leaveHelp:
    'Deine Ergebnisse bleiben im Verein, und seine Daten werden von diesem Gerät entfernt. Zum Zurückkommen brauchst du eine Einladung.',
  onlyOwner: 'Um den Verein zu verlassen, mach zuerst jemand anderen zum Inhaber.',
  theClub: 'Der Verein',
  deleteClub: 'Verein löschen',
  deleteHelp:
    'Alle Spiele, Spieler und Turniere werden für alle Mitglieder vom Server gelöscht. Das lässt sich nicht rückgängig machen. Für eine Kopie speichere zuerst eine Sicherung in den Optionen.',
  typeToDelete: (address: string): string => `Gib die Adresse des Vereins ein: ${address}`,
  typedOther: 'Das ist nicht die Adresse des Vereins.',
  notAMember: 'Das angemeldete Konto ist nicht in diesem Verein, oder der Verein ist gelöscht.',
  removeFromDevice: 'Von diesem Gerät entfernen',
  notSent: 'Noch nicht gesendet',
  notSentHelp:
    'Wenn du fortfährst, werden die Daten des Vereins von diesem Gerät entfernt, und diese Änderungen sind nicht beim Server angekommen. Lade sie herunter, um sie zu behalten: In den Optionen lässt sich die Datei wiederherstellen.',
  unsentIn: (club: string, count: number): string =>
    `${club}: ${plural(count, { one: '# Änderung', other: '# Änderungen' })}`,
  download: 'Herunterladen',
  notRead: 'Sie ließen sich auf diesem Gerät nicht lesen.',
  removeAnyway: 'Entfernen und weiter',
  resultsStay: 'In deinen Vereinen bleiben deine Ergebnisse:',
  asStandIn: (name: string): string => `Als „${name}“`,
  asStandInHelp: 'Dein Name, Emoji und Foto werden auch dort gelöscht.',
  underName: 'Unter meinem Namen',
};
