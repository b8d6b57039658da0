import type * as english from '../pin.ts';

const resetWord = 'entfernen';

export const pinText: typeof english.pinText = {
  title: 'Orga-PIN',
  pin: 'PIN',
  confirm: 'Bestätigen',
  wrong: 'Die PIN ist falsch. Nichts wurde geändert.',
  noSecurity:
    'Die PIN schützt ein gemeinsam genutztes Handy vor Versehen. Sicherheit bietet sie nicht: Wer das Handy hat, kann sie entfernen.',
  asksFor:
    'Sie wird für Vereinsoptionen, Umbenennen, Zusammenführen und Löschen verlangt, ebenso für Änderungen später als fünf Minuten nach einem Ergebnis.',
  forgot: 'PIN vergessen?',
  forgotHelp:
    'Du kannst sie entfernen und in den Optionen eine neue festlegen. Kein Spiel geht verloren.',
  resetWord,
  resetLabel: `Gib zur Bestätigung „${resetWord}“ ein`,
  typeResetWord: `Gib zuerst das Wort „${resetWord}“ ein.`,
  set: 'PIN festlegen',
  change: 'PIN ändern',
  remove: 'PIN entfernen',
  save: 'PIN speichern',
  newPin: 'Neue PIN',
  repeat: 'PIN wiederholen',
  malformed: 'Eine PIN hat 4 bis 12 Ziffern.',
  mismatch: 'Die Eingaben stimmen nicht überein.',
  notKept:
    'Dieser Browser konnte die PIN nicht speichern. Er braucht eine https-Adresse und eingeschalteten Speicher.',
  saved: 'Die PIN ist festgelegt.',
  removed: 'Die PIN ist entfernt.',
};
