import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/sync.ts';

const changes = (count: number): string => `${count}件の変更`;

export const syncText: typeof english.syncText = {
  states: {
    saved: '保存済み',
    waiting: '送信待ち',
    held: '保留中',
  },
  allSaved: 'この端末の内容はすべてクラブに届いています。',
  unsent: (count: number): string => `この端末にあり未送信：${changes(count)}。`,
  catchingUp: 'クラブの更新を確認しています…',
  sending: 'クラブに送信しています…',
  fetching: 'クラブのゲームを取得しています…',
  problems: {
    noSignal: '電波がありません。そのまま続けてください。電波が戻れば送信されます。',
    serverFails: 'サーバーが応答しません。そのまま続けてください。自動で再試行します。',
    loggedOut: 'ゲームを送信するには、もう一度ログインしてください。それまでこの端末に残ります。',
    otherAccount:
      'これらのゲームは別のアカウントのものです。送信するには、そのアカウントでログインしてください。',
    notMember:
      'メンバーではなくなったか、クラブがなくなりました。未送信の内容はこの端末に残ります。',
    appIsOlder:
      'サーバーがこのアプリより新しくなっています。ゲームは続けられます。同期するにはアプリを更新してください。',
    serverIsOlder:
      'サーバーがこのアプリより古いままです。ゲームは続けられます。サーバーの更新後に送信されます。',
  },
  logIn: 'ログイン',
  details: '詳細',
  tryNow: '今すぐ試す',
  downloadUnsent: '未送信分をダウンロード',
  useOwnAccount: '自分のアカウントで続ける',
  members: 'メンバー',
  switchSpace: 'クラブを切り替え',
  forOrganisers: '管理者向けのページです',
  onlyOrganisers: 'この操作はクラブの管理者だけができます。',
  tooLarge: `クラブに一度に送れるのは${SYNC_LIMITS.changeBytes / 1e6}MBまでです。小さく分けてください。`,
  by: (name: string): string => `入力：${name}`,
};

export const heldText: typeof english.heldText = {
  title: '保留中の変更',
  none: '保留中の変更はありません',
  noneHelp: '期限後の訂正や、同じ試合の2つ目の結果は、ここで管理者を待ちます。',
  forYou: (count: number): string => `あなたの判断待ち：${changes(count)}。`,
  yours: (count: number): string => `管理者の判断待ち：あなたの${changes(count)}。`,
  review: '確認',
  help: '管理者が承認するまで記録に入りません。',
  reasons: {
    late: '確定した結果への変更',
    role: '管理者の権限が必要な変更',
    clash: '同じ試合の2つ目の結果',
    twice:
      '別のインポートと重複している可能性があります。破棄してもう一度インポートすると、新しい分だけが加わります。',
    scorer: '記録係ではない端末からの入力',
    court: '別のコートのカードで記録されたゲーム',
    revoked: '無効になったカードで記録されたゲーム',
    over: '大会終了後にカードから届いたゲーム',
    offered: 'サーバーの復元後に端末から届いた内容',
    invalid: 'ルールに合わない変更',
    full: `クラブの上限（${SYNC_LIMITS.players}人、${SYNC_LIMITS.matches}ゲーム）を超える変更`,
  },
  countsNow: '現在の記録',
  proposed: '保留中',
  deleted: '削除済み',
  inPlay: 'プレー中',
  kinds: {
    match: 'ゲーム',
    player: 'プレーヤー',
    tournament: '大会',
    import: 'インポート',
    club: '設定',
  },
  accept: '承認',
  acceptAll: '復元分をすべて承認',
  discard: '破棄',
  acceptTitle: 'こちらの結果を採用しますか？',
  acceptHelp: 'もう一方の結果と、それに基づく後の試合は無効になります。',
  discardTitle: 'この変更を破棄しますか？',
  discardHelp: '入力した人の端末からも完全に消えます。先にダウンロードできます。',
};

export const bringText: typeof english.bringText = {
  title: 'この端末のゲームを持ち込む',
  help: 'クラブにコピーされ、この端末にも残ります。もう一度持ち込むと、新しい分だけが加わります。',
  gamesOnly: 'ゲームと新しいプレーヤーを持ち込みます。管理者の承認が必要な場合があります。',
  willGet: (counts: string): string => `クラブに加わる内容：${counts}。`,
  leftOut: (count: number): string =>
    `${count}件は読み取れないかルールに合わないため、この端末に残ります。`,
  bring: '持ち込む',
  notNow: '今はしない',
  nothing: '持ち込むものはありません',
  nothingHelp: 'この端末のゲームはすべてクラブにあります。',
  done: 'クラブに加わりました',
  doneHelp: '電波があれば、すぐにほかのメンバーにも届きます。',
  toRankings: 'ランキングを見る',
  unreadable: 'この端末のゲームを読み取れませんでした。一度開いてから、もう一度お試しください。',
};
