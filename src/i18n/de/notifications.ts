import type * as english from '../en/notifications.ts';

export const notificationText: typeof english.notificationText = {
  title: 'Benachrichtigungen',
  kinds: {
    called: 'Deine Begegnung ist aufgerufen',
    changed: 'Eines deiner Ergebnisse wurde geändert',
    held: 'Etwas ist für dich angehalten',
    tomorrow: 'Turnier am nächsten Tag',
  },
  calledTo: (court: number): string => `Deine Begegnung ist aufgerufen: Feld ${court}`,
  calledToPlace: (place: string): string => `Deine Begegnung ist aufgerufen: ${place}`,
  manyChanged: 'Mehrere deiner Ergebnisse wurden geändert',
  ownHeld: 'Eine Änderung von dir wartet auf die Orga',
  playsTomorrow: 'Du spielst morgen in einem Turnier',
  against: (names: readonly string[]): string => `Gegen ${names.join(' & ')}`,
  changedBy: (name: string): string => `Geändert von ${name}`,
  unread: (count: number): string => `Ungelesene Benachrichtigungen: ${count}`,
  isNew: 'Neu',
  open: 'Öffnen',
  markRead: 'Als gelesen markieren',
  markAllRead: 'Alle als gelesen markieren',
  none: 'Nichts Neues',
  noneHelp: 'Wird deine Begegnung aufgerufen oder eines deiner Ergebnisse geändert, steht es hier.',
  own: 'So erfährst du es',
  ownHelp: 'Mit E-Mail steht es auch in der App. Zum Ändern brauchst du Empfang.',
  defaults: 'Vorgaben des Vereins',
  defaultsHelp: 'Für alle Mitglieder, die nicht selbst gewählt haben.',
  channels: { app: 'App', mail: 'E-Mail', off: 'Aus' },
  mail: {
    more: 'Weitere stehen in der App:',
    turnOff: (club: string): string =>
      `Mit diesem Link schaltest du diese Art Benachrichtigung von ${club} aus:`,
  },
  unsubscribe: {
    title: 'Nicht mehr benachrichtigen',
    question: (club: string): string => `Benachrichtigungen dieser Art von ${club} ausschalten?`,
    result: (club: string): string =>
      `Du bekommst von ${club} keine Benachrichtigungen dieser Art mehr.`,
    action: 'Ausschalten',
    done: 'Ausgeschaltet',
    doneHelp: 'Zum Einschalten öffne im Verein die Optionen und dann Benachrichtigungen.',
    ended:
      'Dieser Link gilt nicht mehr. Melde dich an und öffne im Verein die Optionen und dann Benachrichtigungen.',
    tryAgain: 'Noch einmal versuchen',
  },
};
