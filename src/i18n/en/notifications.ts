/** The server reads these too, for mails, so they use nothing of the browser's. */
export const notificationText = {
  title: 'Notifications',
  kinds: {
    called: 'Your match is called',
    changed: 'A result of yours was changed',
    held: 'Something is held for you',
    tomorrow: 'Tomorrow’s event',
  },
  calledTo: (court: number): string => `Your match is called to court ${court}`,
  manyChanged: 'Several results of yours were changed',
  ownHeld: 'A change of yours waits for an organiser',
  playsTomorrow: 'You play in an event tomorrow',
  against: (names: readonly string[]): string => `Against ${names.join(' & ')}`,
  changedBy: (name: string): string => `Changed by ${name}`,
  unread: (count: number): string => `Unread notifications: ${count}`,
  isNew: 'New',
  open: 'Open',
  markRead: 'Mark as read',
  markAllRead: 'Mark all as read',
  none: 'Nothing new',
  noneHelp: 'When your match is called or a result of yours is changed, it shows here.',
  own: 'How you are told',
  ownHelp: 'With Mail, it shows in the app too. Changing this needs a signal.',
  defaults: 'The club’s defaults',
  defaultsHelp: 'For every member who has not chosen.',
  channels: { app: 'In app', mail: 'Mail', off: 'Off' },
  mail: {
    more: 'There are more in the app:',
    turnOff: (club: string): string =>
      `To turn off this kind of notification from ${club}, open this link:`,
  },
  unsubscribe: {
    title: 'Turn off notifications',
    question: (club: string): string => `Turn off notifications of this kind from ${club}?`,
    result: (club: string): string => `You get no more notifications of this kind from ${club}.`,
    action: 'Turn off',
    done: 'Turned off',
    doneHelp: 'To turn them on again, open the club’s Settings and then Notifications.',
    ended:
      'This link no longer works. Log in, and open the club’s Settings and then Notifications.',
    tryAgain: 'Try again',
  },
};
