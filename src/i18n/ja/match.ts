import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../match.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `選手${side + 1}`,
  formerMember: (name: string): string => `${name}（削除済み）`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `チーム${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score}（${detail}）`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `${points}点先取`,
  headStart: (points: number): string => `ハンデ${points}点`,
  typedIn: '結果のみ',
  overridden: (length: string): string => `${length} · 結果編集済み`,
  editResult: '結果を編集',
  computer: 'コンピューター',
  forfeited: '棄権',
  unrated: 'レート外',
  rated: 'レート対象',
  ratedHelp: 'レート対象の試合は、クラブのレートに反映されます。',
  teamName: (team: number): string => `チーム${team}の名前`,
  teamNameProblems: {
    tooLong: `チーム名は${LIMITS.nameLength}文字以内にしてください。`,
    duplicate: '同じ名前のチームがあります。',
  },
  wins: (name: string): string => `${name}の勝ち`,
  draw: '引き分け',
  abandoned: '中止',
  voidMatch: '無効試合',
  rulings: {
    void: '大会で無効のため、レート外・集計対象外',
    undecided: '大会では現在、集計対象外',
  },
  live: '試合中',
  continue: '再開',
  inProgress: '進行中の試合',
  liveGames: '進行中の試合',
  popularGames: '人気の試合',
  recentGames: '最近の試合',
  replay: 'リプレイ',
  replays: (count: number): string => `${formatNumber(count)}回再生`,
  share: '共有',
  reloadToShare:
    '共有機能を読み込めませんでした。Fiftyを再読み込みしてお試しください。試合は保存されています。',
  pasteLink: '共有リンクを貼り付け',
  finalPlaces: '最終順位',
  place: (place: number): string => `${place}位`,
  corrected: '修正済み',
  struck: '取消済み',
  pause: '一時停止',
  paused: '一時停止中',
  resume: '再開',
  absent: {
    missing: {
      title: '試合が見つかりません',
      help: 'この端末に該当する試合はありません。試合は、記録したスマホのブラウザにだけ保存されます。',
    },
    damaged: {
      title: '試合のデータが破損しています',
      help: '記録を読み込めませんでした。データは退避してあり、設定からダウンロードできます。',
    },
    newer: {
      title: '新しいバージョンが必要です',
      help: '新しいバージョンのFiftyで保存された試合です。データはそのまま残っています。Fiftyを更新すると開けます。',
    },
    unavailable: {
      title: '試合を読み込めませんでした',
      help: 'ストレージが応答しません。再試行を続けていますが、再読み込みで直ることもあります。',
    },
  },
  someNewer:
    '新しいバージョンのFiftyで保存された試合があります。データはそのまま残っており、更新すると表示されます。',
  someUnavailable: 'ストレージが応答しないため、一部の試合を読み込めませんでした。',
  deleted: '削除された試合です',
  deletedHelp: '成績には含まれません。',
  bringBack: '復元',
  refusals: {
    over: '試合は終了しています。続けるには「戻す」をタップしてください。',
    tooManyEntries: `1試合に記録できるのは${formatNumber(LIMITS.entries)}件までです。`,
    nothingToUndo: '戻せる操作がありません。',
    nothingToRedo: 'やり直せる操作がありません。',
    notCorrectable: 'その記録はもう変更できません。',
    unchanged: 'すでに同じ内容です。',
  },
};
