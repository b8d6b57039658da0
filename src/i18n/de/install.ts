import type * as english from '../install.ts';

export const installText: typeof english.installText = {
  title: 'Fifty installieren',
  iosSteps: [
    'Tippe in der Leiste des Browsers auf „Teilen“.',
    'Scrolle nach unten und wähle „Zum Home-Bildschirm“.',
    'Öffne Fifty einmal über das neue Symbol, solange du Empfang hast.',
  ],
  iosNote:
    'Installiere vor dem Spielen: Die App sieht keine Spiele aus Safari, und Safari löscht die Daten einer Website, die du eine Woche nicht besucht hast. Mit einem Backup aus den Optionen nimmst du Spiele mit.',
  otherSteps: [
    'Öffne das Menü des Browsers.',
    'Wähle „App installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Dock hinzufügen“.',
  ],
  otherNote:
    'Bietet dein Browser das nicht an, setze ein Lesezeichen. Die Seite funktioniert trotzdem offline.',
};
