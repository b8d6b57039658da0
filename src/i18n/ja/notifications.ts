import type * as english from '../en/notifications.ts';

export const notificationText: typeof english.notificationText = {
  title: '通知',
  kinds: {
    called: '試合の呼び出し',
    changed: 'あなたの結果が変更されました',
    held: '保留中の変更があります',
    tomorrow: '明日の大会',
  },
  calledTo: (court: number): string => `コート${court}で試合です`,
  calledToPlace: (place: string): string => `${place}で試合です`,
  manyChanged: 'あなたの複数の結果が変更されました',
  ownHeld: 'あなたの変更は管理者の判断待ちです',
  playsTomorrow: '明日は出場する大会があります',
  against: (names: readonly string[]): string => `相手：${names.join('・')}`,
  changedBy: (name: string): string => `変更者：${name}`,
  unread: (count: number): string => `未読の通知：${count}件`,
  isNew: '新着',
  open: '開く',
  markRead: '既読にする',
  markAllRead: 'すべて既読にする',
  none: '新しい通知はありません',
  noneHelp: '試合の呼び出しや結果の変更があると、ここに表示されます。',
  own: '通知の受け取り方',
  ownHelp: 'メールを選ぶとアプリにも表示されます。変更には通信が必要です。',
  defaults: 'クラブの既定',
  defaultsHelp: '自分で選んでいないメンバーに適用されます。',
  channels: { app: 'アプリ', mail: 'メール', off: 'オフ' },
  mail: {
    more: '続きはアプリで確認できます：',
    turnOff: (club: string): string =>
      `${club}からのこの種類の通知を止めるには、次のリンクを開いてください：`,
  },
  unsubscribe: {
    title: '通知を止める',
    question: (club: string): string => `${club}からのこの種類の通知をオフにしますか？`,
    result: (club: string): string => `${club}からのこの種類の通知は届かなくなります。`,
    action: 'オフにする',
    done: 'オフにしました',
    doneHelp: '再開するには、クラブの「設定」から「通知」を開いてください。',
    ended:
      'このリンクは使えなくなりました。ログインして、クラブの「設定」から「通知」を開いてください。',
    tryAgain: 'もう一度試す',
  },
};
