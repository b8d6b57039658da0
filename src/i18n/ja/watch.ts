import type * as english from '../en/watch.ts';

export const watchText: typeof english.watchText = {
  watchLive: 'ライブ観戦',
  qr: 'この試合の観戦リンクのQRコード',
  forAnybody: 'このリンクがあれば、アカウントなしで誰でもこの試合を観戦できます。',
  forMembers: 'このクラブは非公開のため、このリンクはメンバーだけが使えます。',
  forGuests: (days) =>
    `このリンクがあれば、アカウントなしで誰でもこの試合だけを${days}日間観戦できます。`,
  makeGuestLink: 'ゲスト用リンクを作成',
  endLinks: 'ゲスト用リンクを無効にする',
  linksEnded: 'この試合のゲスト用リンクは無効になりました。',
  fromDevice: (hours) =>
    `サーバーに送られるのは、この試合と選手名だけです。リンクがあれば誰でも${hours}時間、または停止するまで観戦できます。`,
  start: 'リンクを作成',
  stop: '配信を停止',
  sendWaits: '電波がありません。つながると観戦者の画面も追いつきます。',
  stopWaits: 'これ以上は送信されません。サーバーにつながるとリンクは無効になります。',
  live: 'ライブ',
  over: '終了',
  reconnecting: '再接続中…',
  heard: (ago) => `記録係の最終更新：${ago}`,
  justNow: 'たった今',
  stepBack: '1つ戻る',
  stepOn: '1つ進む',
  backToLive: 'ライブに戻る',
  backToEnd: '最後に戻る',
  closed: 'この試合は観戦できません',
  closedHelp: 'リンクが無効か、途中で切れています。記録係に新しいリンクをもらってください。',
  closedInClub:
    'リンクが無効か、メンバー専用です。ログインするか、記録係にゲスト用リンクをもらってください。',
  notHere: '試合がまだありません',
  notHereHelp: '記録係の電波がないか、削除された可能性があります。届きしだい表示されます。',
  online: (names) => `オンライン：${names}`,
  showOnline: 'オンライン状態を表示する',
  showOnlineHelp: 'あなたの試合のページでメンバーに表示されます。訪問者には表示されません。',
  scoreMatch: 'この試合を記録する',
  whenFree: '先に別の試合があります。',
  places: {
    court: (number) => `コート${number}`,
    table: (number) => `テーブル${number}`,
  },
  playNext: {
    court: (number) => `次の試合はコート${number}です`,
    table: (number) => `次の試合はテーブル${number}です`,
  },
};
