import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, formatNumber } from '../format.ts';
import type * as english from '../share.ts';

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText: typeof english.shareText = {
  title: '結果を共有',
  handOver: 'この試合を引き継ぐ',
  handOverHelp: 'もう1台のスマホでリンクを開き、「保存」を選ぶと、続きから記録できます。',
  preview: (headline: string): string => `結果カード：${headline}`,
  drawing: 'カードを作成中…',
  cardFailed: 'このブラウザではカードを作成できませんでした。リンクとテキストは使えます。',
  sendImage: '画像を送る',
  downloadImage: '画像を保存',
  downloaded: '画像をダウンロードしました。',
  copyLink: 'リンクをコピー',
  sendLink: 'リンクを送る',
  copyText: 'テキストをコピー',
  linkCopied: 'リンクをコピーしました。',
  textCopied: 'テキストをコピーしました。',
  copyByHand: '自動でコピーできませんでした。ここからコピーしてください：',
  showQr: 'QRコード',
  showCard: '結果カード',
  qr: 'リンクのQRコード',
  noQr: '試合が多すぎてQRコードにできません。リンクを送るか、1試合ずつ共有してください。',
  noLink: `試合が多すぎてリンク（上限${LINK_LIMIT}）に収まりません。1試合ずつ共有してください。`,
  print: '得点表を印刷',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `この日のトップは${names[0]}`;
    return names.length === 2 ? `${names.join('と')}が同率トップ` : '互角の勝負';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}（${formatList(others)}も同じ）`,
  contents: '共有される内容',
  inLink: 'リンクにはさらに、すべての手とその時刻、反則とペナルティの理由が含まれます。',
  standings: '順位表',
  games: '試合',
  winsOf: (wins: number, games: number): string => `${wins}/${games}`,
  winsCaption: '勝利',
  more: (count: number): string => `ほか${count}件`,
  footer: 'Fiftyで記録',
};

export const receiveText: typeof english.receiveText = {
  paste: '共有リンクを貼り付け',
  pasteHelp:
    'チャットからリンクをコピーして、ここに貼り付けてください。「保存」を選ぶまで何も保存されません。',
  link: '共有リンク',
  open: 'リンクを開く',
  pasteFirst: 'リンクを貼り付けてください。',
  title: '共有された試合',
  notStored: '保存するまで、これらの試合はこの端末に残りません。',
  inSafari:
    'Fiftyをホーム画面に追加している場合、Safariで保存した内容はアプリに表示されません。このリンクをコピーして、アプリの「履歴」で貼り付けてください。',
  back: '戻る',
  save: '保存',
  saveTitle: '試合を保存しますか？',
  willSave: (counts: string): string => `保存する内容：${counts}。`,
  alreadyHere: () => 'このゲームはすでにこの端末にあります。',
  deletedHere: (count) => `うち${count}件はこの端末で削除済みで、削除されたままです。`,
  showSaved: '保存済み：表示',
  addToToday: '今日の履歴に追加',
  addToTodayHelp: 'オフの場合は、試合日ごとに「過去のセッション」に入ります。',
  confirm: (count: number): string => `${formatNumber(count)}試合を保存`,
  saved: (counts: string): string => `保存しました：${counts}。`,
  cannotOpen: 'このリンクは開けません',
  problems: {
    notALink: '試合の共有リンクではありません。共有リンクには「/shared#」が含まれます。',
    cutOff: 'リンクが途中で切れています。もう一度送ってもらい、全体をコピーしてください。',
    altered: 'リンクが途中で書き換えられたか、破損しています。もう一度送ってもらってください。',
    tooLarge: `リンクが大きすぎます。展開すると${LINK_LIMIT}を超えます。`,
    newer: '新しいバージョンのFiftyで作られたリンクです。Fiftyを更新してから開き直してください。',
    notSaved: 'ストレージに空きがないか使用できないため、試合を保存できませんでした。',
    changed: 'この端末のゲームが変更されました。もう一度お試しください。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyの試合があります。先にFiftyを更新してください。',
  },
  nothingChanged: '何も変更されていません。',
};
