import type * as english from '../en/mail.ts';

export const mailText: typeof english.mailText = {
  confirm: {
    subject: 'Bestätige dein Fifty-Konto',
    before: 'Öffne diesen Link, um deine Adresse zu bestätigen. Danach kannst du dich anmelden.',
    after:
      'Der Link gilt 24 Stunden. Wenn du kein Konto wolltest, öffne ihn nicht: Dann passiert nichts.',
  },
  known: {
    subject: 'Du hast schon ein Fifty-Konto',
    before:
      'Jemand, vermutlich du, wollte diese Adresse für ein Fifty-Konto verwenden. Sie hat schon eines, daher wurde nichts geändert. Melde dich hier an:',
    after: 'Wenn du dein Passwort vergessen hast, wähle dort „Passwort vergessen“.',
  },
  reset: {
    subject: 'Wähle ein neues Fifty-Passwort',
    before: 'Öffne diesen Link, um ein neues Passwort zu wählen.',
    after:
      'Der Link gilt einmal, eine Stunde lang. Wenn du ihn nicht angefordert hast, ignoriere diese Mail: Dein Passwort bleibt, wie es ist.',
  },
  move: {
    subject: 'Bestätige deine neue Adresse für Fifty',
    before: 'Öffne diesen Link, damit dies die Adresse deines Fifty-Kontos wird.',
    after:
      'Der Link gilt 24 Stunden. Wenn du das nicht wolltest, öffne ihn nicht: Dann passiert nichts.',
  },
  moved: {
    subject: 'Dein Fifty-Konto hat eine neue Adresse',
    before:
      'Die Adresse deines Fifty-Kontos wurde geändert. Mit dieser kannst du dich nicht mehr anmelden. Hier ist dein Konto:',
    after:
      'Wenn du das nicht warst, kennt jemand dein Passwort. Sag sofort der Person Bescheid, die diesen Server betreibt.',
  },
};
