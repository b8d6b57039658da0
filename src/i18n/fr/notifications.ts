import type * as english from '../en/notifications.ts';

export const notificationText: typeof english.notificationText = {
  title: 'Notifications',
  kinds: {
    called: 'Votre match est appelé',
    changed: 'Un de vos résultats a été modifié',
    held: 'Une modification retenue vous attend',
    tomorrow: 'Tournoi du lendemain',
  },
  calledTo: (court: number): string => `Votre match est appelé sur le terrain ${court}`,
  calledToPlace: (place: string): string => `Votre match est appelé\u00a0: ${place}`,
  manyChanged: 'Plusieurs de vos résultats ont été modifiés',
  ownHeld: 'Votre modification attend un organisateur',
  playsTomorrow: 'Vous jouez un tournoi demain',
  against: (names: readonly string[]): string => `Contre ${names.join(' & ')}`,
  changedBy: (name: string): string => `Modifié par ${name}`,
  unread: (count: number): string => `Notifications non lues\u00a0: ${count}`,
  isNew: 'Nouveau',
  open: 'Ouvrir',
  markRead: 'Marquer comme lu',
  markAllRead: 'Tout marquer comme lu',
  none: 'Rien de nouveau',
  noneHelp:
    'Quand votre match est appelé ou qu’un de vos résultats est modifié, vous le voyez ici.',
  own: 'Comment vous prévenir',
  ownHelp:
    'Avec E-mail, la notification s’affiche aussi dans l’appli. Il faut du réseau pour changer ce choix.',
  defaults: 'Choix par défaut du club',
  defaultsHelp: 'Pour chaque membre qui n’a pas choisi.',
  channels: { app: 'Appli', mail: 'E-mail', off: 'Non' },
  mail: {
    more: 'Il y en a d’autres dans l’appli\u00a0:',
    turnOff: (club: string): string =>
      `Pour désactiver ce type de notification de ${club}, ouvrez ce lien\u00a0:`,
  },
  unsubscribe: {
    title: 'Désactiver des notifications',
    question: (club: string): string => `Désactiver les notifications de ce type de ${club}\u00a0?`,
    result: (club: string): string =>
      `Vous ne recevrez plus de notifications de ce type de ${club}.`,
    action: 'Désactiver',
    done: 'Désactivées',
    doneHelp: 'Pour les réactiver, ouvrez les Réglages du club, puis Notifications.',
    ended:
      'Ce lien ne fonctionne plus. Connectez-vous, puis ouvrez les Réglages du club et Notifications.',
    tryAgain: 'Réessayer',
  },
};
