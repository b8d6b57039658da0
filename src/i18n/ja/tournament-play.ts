import { formatList, formatNumber } from '../format.ts';
import type * as english from '../tournament-play.ts';

export const tournamentPlayText: typeof english.tournamentPlayText = {
  sections: {
    play: '進行',
    rounds: '日程',
    bracket: '勝ち抜き',
    table: '順位表',
    entrants: '参加者',
    analytics: '統計',
  },
  menu: '大会メニュー',
  bigScreen: '大画面表示',
  print: '印刷',
  share: '共有',
  settings: '設定',
  actions: {
    clone: { label: '複製', detail: '同じ設定と参加者で新しい大会を作ります' },
    unstart: {
      label: '準備中に戻す',
      detail: '参加者やシードを変更して、組み合わせを作り直します',
    },
    pairAgain: {
      label: 'このラウンドを組み直す',
      detail: '結果の修正、途中参加、途中棄権のあとに使います',
    },
    ended: { label: 'ここで終了', detail: '現在の順位で終了します。あとで再開できます' },
    resumed: { label: '再開', detail: '残りの試合を行います' },
    archived: { label: 'アーカイブ', detail: '一覧から外します。結果は引き続き集計されます' },
    reinstated: { label: 'アーカイブを解除', detail: '一覧に戻します' },
    deleted: { label: '削除', detail: '試合はクラブの記録に残ります' },
  },
  deleted: 'この大会は削除されました',
  deletedHelp: '試合はクラブの記録に残っています。',
  restore: '復元',

  planned: 'いつでも開始できます',
  plannedHelp: '開始するまでは参加者とシードを変更でき、組み合わせにも反映されます。',
  start: '開始',
  toPlay: '今から行う試合',
  roundOver: (round: number): string => `第${round}ラウンド終了`,
  roundOverHelp: '途中参加と途中棄権は、次の組み合わせを作る前に登録してください。',
  nextRound: '次のラウンド',
  champion: '優勝',
  noChampion: '優勝者なし',
  endedEarly: 'その時点の順位で途中終了しました。',
  noWinner: '最後の試合に勝者がいませんでした。',
  latest: '最新の結果',
  latestHelp: 'タップすると修正できます。ほかの結果は「日程」にあります。',
  byeFor: (names: readonly string[]): string => `対戦なし：${formatList(names)}`,
  sittingOut: (names: readonly string[]): string => `休み：${formatList(names)}`,
  rematch: '再戦',
  rematchHelp: '再戦：このラウンドは、再戦なしでは組めませんでした。',
  drawnGame:
    '引き分けでしたが、トーナメント戦には勝者が必要です。再試合をするか、結果を入力してください。',

  save: '保存',
  scoreLive: 'ライブ記録',
  continueLive: '再開',
  more: 'その他',
  scoreProblems: {
    missing: (field: string): string => `${field}のスコアを入力してください。`,
    badScore: (field: string, most: number): string =>
      `${field}のスコアは0〜${most}の整数で入力してください。`,
    extraSet: (field: string): string =>
      `すでに勝敗が決まっています。${field}は空欄にしてください。`,
  },
  levelInKnockout:
    'トーナメント戦に引き分けはありません。スコアを修正するか、タイブレークの勝者を選んでください。',
  level:
    'このルールに引き分けはありません。スコアを修正するか、タイブレークの勝者を選んでください。',
  lowerWon: '得点の低い側の勝ち',
  tieWinner: 'タイブレーク',
  wonTie: (name: string): string => `${name}の勝ち`,

  waiting: '対戦者はまだ決まっていません。',
  walkoverHelp: '一方が途中棄権しています。試合を行うには「参加者」で復帰させてください。',
  openGame: '試合を開く',
  forfeits: (name: string): string => `${name}が棄権`,
  bothForfeit: '両者棄権',
  forfeit: '棄権',
  clear: '結果を削除',
  discard: '進行中の試合を破棄',
  move: '移動',
  misfit: (round: number, names: string): string =>
    `第${round}ラウンドは、次の参加者が加わる前、または抜ける前に組まれました：${names}`,
  seatThem: '対戦に入れる',
  unseated: (names: string): string =>
    `別の端末で登録されましたが、組み合わせに空きがありません：${names}`,
  timeClash: {
    before: (match: string, time: string): string =>
      `先に行う${match}は${time}の予定です。この時刻で合っていますか？`,
    after: (match: string, time: string): string =>
      `この試合に続く${match}は${time}の予定です。この時刻で合っていますか？`,
  },
  moveAnyway: 'この時刻にする',
  moveTitle: 'この試合を移動',
  round: 'ラウンド',
  court: 'コート',
  time: '時刻',
  fromLink: 'リンクから',
  linkHelp: 'そのコートのスマホの「共有」で作ったリンクを貼り付けてください。',
  take: '結果として使う',
  noSuchGame: 'このリンクに、この組み合わせの試合はありません。',
  whoIsWho: (name: string): string => `リンク内の名前が異なります。${name}はどちらですか？`,
  linkProblems: {
    unfinished: 'その試合はまだ終わっていません。終了後にもう一度共有してください。',
    level: 'その試合は引き分けです。トーナメント戦には勝者が必要です。',
    usedElsewhere: 'その試合は、すでに別の対戦の結果として使われています。',
  },
  diverged: 'その試合の記録が2つになりました。「履歴」でどちらかを選んでください。',
  offer: (match: string, tournament: string): string => `「${match}」は${tournament}の試合です。`,
  backTo: (tournament: string): string => `${tournament}に戻る`,
  voidGame: 'この試合は大会で無効になっており、順位表にもレートにも反映されません。',
  sendResult: 'これは大会の試合です。リンクを運営者に共有してください。',

  showFor: '表示する参加者',
  everybody: '全員',
  noRounds: '組み合わせはまだありません',
  noRoundsHelp: '参加者がそろい、大会を開始すると表示されます。',
  voided: (count: number): string => `無効の試合${formatNumber(count)}件`,
  voidedHelp: '試合後に対戦者が変わったか、あとの試合に置き換えられたものです。',
  earlier: '前のラウンド',
  later: '次のラウンド',
  brackets: {
    winners: '勝者側',
    losers: '敗者側',
    single: '決勝トーナメント',
    third: '順位決定戦',
  },
};
