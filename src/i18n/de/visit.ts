import type * as english from '../en/visit.ts';

export const visitText: typeof english.visitText = {
  loading: 'Wird geladen…',
  unreachable: 'Der Verein ist nicht erreichbar',
  tryAgain: 'Noch einmal versuchen',
  outOfDate: 'Das ist vielleicht nicht aktuell: Der Server antwortet nicht.',
  keepScore: 'Punkte zählen',
  noClub: 'Verein nicht gefunden',
  noClubHelp: 'Prüfe die Adresse. Ist der Verein privat und du bist Mitglied, melde dich an.',
  noClubOfYours:
    'Prüfe die Adresse. Ist der Verein privat, bitte die Organisatoren um eine Einladung.',
  membersOnly: 'Nur für Mitglieder',
  membersOnlyHelp:
    'Wenn du Mitglied in diesem Verein bist, melde dich an, um diese Seite zu sehen.',
  askToJoin: 'Um beizutreten, bitte die Organisatoren um eine Einladung.',
  cannotKeep: 'Du siehst die Seiten für Gäste, weil dieser Browser Fifty nichts speichern lässt.',
  missingHelp: 'Die Adresse ist vielleicht falsch oder veraltet.',
  noGamesHelp: 'Ergebnisse erscheinen hier, sobald der Verein spielt.',
  noTournamentsHelp: 'Sie erscheinen hier, sobald der Verein eines plant.',
  overview: 'Überblick',
  notStarted: 'Noch nicht begonnen',
  betweenRounds: 'Warten auf die nächste Runde',
};
