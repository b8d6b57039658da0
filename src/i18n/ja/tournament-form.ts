import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../tournament-form.ts';

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: '新しい大会',
  create: '作成',
  copyOf: (name: string): string => `${name}（コピー）`,
  name: '大会名',
  namePlaceholder: 'サマーカップ',
  nameProblems: {
    empty: '大会名を入力してください。',
    tooLong: `名前は${LIMITS.nameLength}文字以内にしてください。`,
    duplicate: '同じ名前のチームがあります。',
  },
  format: '形式',
  formatHelp: {
    roundRobin: '全員と対戦します。',
    singleElimination: '1敗で敗退します。',
    doubleElimination: '2敗で敗退します。',
    swiss: '敗退はなく、同じ成績どうしが対戦します。参加者が多く、時間が少ないときに向いています。',
    rotating: 'ラウンドごとにペアを替えて2対2で対戦し、個人の順位を競います。',
    groups: '各組で総当たりを行い、上位が決勝トーナメントに進みます。',
  },
  noPairs: (game: string): string => `${game}にはペア戦がないため、ペア交代制にはできません。`,
  game: 'ゲーム',
  rules: 'ルール',
  groupRules: '予選リーグのルール',
  knockoutRules: '決勝トーナメントのルール',
  change: '変更',
  done: '完了',
  numbers: {
    rounds: 'ラウンド数',
    groups: '予選の組数',
    advance: '各組の通過数',
    courts: 'コート数',
  },
  enough: '必要なだけ',
  outOfRange: (what: string, { min, max }: Range): string =>
    `「${what}」は${min}〜${max}の整数で入力してください。`,
  rematchesAhead: (field: number): string =>
    `参加数${field}でこのラウンド数では、同じ相手との再戦が生じます。`,
  twice: '2回ずつ対戦',
  thirdPlace: '3位決定戦',
  date: '日付',
  badDate: '日付を選んでください。',
  status: '状態',
  statuses: { running: 'すぐに開始', planned: '準備中' },
  seeding: 'シード',
  seedings: { rating: 'レート順', hand: '名簿順', draw: '抽選' },
  criteria: '順位の決め方',
  criteriaHelp: '上の基準で並んだ場合に、次の基準で決めます。最後はシード順です。',
  moveUp: (item: string): string => `${item}を上へ移動`,

  entrants: '参加者',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? '1行に1人ずつ入力します。'
      : `1行に1組ずつ${min > 1 ? `（各${min}人）` : ''}入力します。チームは「葵 & 蓮」、チーム名を付けるなら「ふくろう: 葵, 蓮」と書きます。`,
  listProblems: {
    empty: (): string => '表示できる文字のない名前があります',
    tooLong: (): string => `名前は${LIMITS.nameLength}文字以内にしてください`,
    duplicate: (name: string): string => `${name}はすでに参加しています`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `「${text}」は${min === max ? min : `${min}〜${max}`}人にしてください${max > 1 ? '（名前は「＆」で区切ります）' : ''}`,
  onLine: (line: number, problem: string): string => `${line}行目：${problem}。`,
  pick: 'クラブから選択',
  search: '検索',
  pickAll: '表示中の全員',
  teamSize: '1チームの人数',
  teamsHelp: '選んだ順にチームを作ります。',
  drawTeams: 'チームを抽選で決める',
  addPicked: '追加',
  pickSomebody: '選手を選んでください。',
  unevenTeams: (count: number, size: number): string =>
    `${count}人では、${size}人ずつのチームに分けられません。`,

  settings: '大会の設定',
  save: '保存',
  defaults: '大会の初期設定',
  saveDefaults: '初期設定を保存',
  defaultsSaved: '新しい大会は、この設定で始まります。',
};
