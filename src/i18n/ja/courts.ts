import type * as english from '../en/courts.ts';

export const courtText: typeof english.courtText = {
  court: (court: number): string => `コート${court}`,
  table: (table: number): string => `テーブル${table}`,
  opening: 'コートを開いています…',
  cannotOpen: 'このカードは開けません',
  closed: 'このカードではもう記録できません',
  refusals: {
    revoked: '管理者がこのカードを無効にしました。本部で新しいカードをもらってください。',
    over: '大会は終了しました。',
    unknown:
      'サーバーにこのカードの登録がありません。もう一度読み取るか、本部で新しいカードをもらってください。',
    noSignal: 'サーバーに接続できません。カードを初めて読み取るときは通信が必要です。',
    cannotKeep:
      'このブラウザーはFiftyのデータを保存しません。保存を許可するか、別の端末を使ってください。',
  },
  noMatch: 'このコートの試合はまだありません',
  noMatchHelp: '対戦相手が決まると、次の試合がここに表示されます。',
  notCalled: '選手はまだ別の試合中かもしれません。',
  upNext: '次の試合',
  nextMatch: '次の試合へ',
  games: 'この端末のゲーム',
  handOverHelp: '本部が待てないときは、下のゲームを開いてリンクかQRコードを共有してください。',
  held: '管理者の確認待ち',
};

export const scorerText: typeof english.scorerText = {
  watching: '別の端末が記録中です',
  takenOver: '別の端末が記録を引き継ぎました',
  scoring: (name: string, time: string): string => `${time}からの記録係：${name}`,
  throwsHeld: 'その後この端末が送った内容は管理者の確認待ちで、この得点には含まれていません。',
  watchOrTakeOver: '観戦または引き継ぎ',
  takeOver: '引き継ぐ',
  needsSignal:
    '引き継ぎには通信が必要です。このまま記録することもでき、どちらを採用するかは管理者が決めます。',
  scoreAnyway: 'このまま記録する',
  playOn: '続ける',
  voidTitle: 'この試合は無効になりました',
  voidHelp:
    '前の結果か組み合わせが変わりました。記録はすべて残ります。次の試合は本部に確認してください。',
  heldTitle: 'このゲームは確認待ちです',
  claimed: '別の端末が先にこの試合を始めました。',
  heldHelp: '記録はすべて残り、管理者が承認すると有効になります。',
};

export const deskText: typeof english.deskText = {
  cards: {
    label: 'コートカード',
    detail: 'どの端末でもコートの得点を記録できるQRコード',
  },
  cardsHelp:
    'カードを読み取った人は、大会が終わるかカードが無効になるまで、アカウントなしでそのコートの試合を記録できます。',
  issueAll: '全コートのカードを発行',
  issueFor: (place: string): string => `カードを発行：${place}`,
  cardCount: (count: number): string => `カード：${count}枚`,
  unused: '未使用',
  newCards: '新しいカード',
  shownOnce:
    '表示は一度だけです。今すぐ印刷するか読み取ってください。以前のカードも引き続き使えます。',
  print: '印刷',
  scanHelp: '読み取ると得点を記録できます。アカウントは不要です。',
  revoke: '無効にする',
  revokeFor: (place: string): string => `カードを無効にする：${place}`,
  revokeHelp: 'すぐに使えなくなります。すでに記録されたゲームは確認待ちになります。',
  quiet: (place: string, minutes: number): string =>
    `${place}から${minutes}分間、通信がありません。`,
  stranded: '記録中だったこのゲームは無効になりました',
};
