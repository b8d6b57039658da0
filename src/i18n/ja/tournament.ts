import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../tournament.ts';

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export const tournamentText: typeof english.tournamentText = {
  title: '大会',
  all: '大会一覧',
  formats: {
    roundRobin: '総当たり',
    singleElimination: 'トーナメント',
    doubleElimination: 'ダブルイリミネーション',
    swiss: 'スイス式',
    rotating: 'ペア交代制',
    groups: '予選リーグ＋決勝トーナメント',
  },
  statuses: {
    planned: '準備中',
    running: '開催中',
    finished: '終了',
    archived: 'アーカイブ',
    deleted: '削除済み',
  },
  criteria: {
    matchPoints: '勝ち点',
    buchholz: '相手点（ブッフホルツ）',
    sets: '獲得セット数',
    points: '総得点',
    difference: '得失点差',
    miniTable: '直接対決',
    seed: 'シード',
  },
  // An entrant may be a person or a team, so no one counter fits.
  entrants: (count: number): string => `参加数${formatNumber(count)}`,
  progress: (done: number, total: number): string => `${done}/${total}試合終了`,
  ordinal: (number: number): string => `${number}位`,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}勝${drawn}分${lost}敗` : `${won}勝${lost}敗`,

  round: (round: number): string => `第${round}ラウンド`,
  group: (group: number): string => `${groupLetter(group)}組`,
  court: (court: number): string => `コート${court}`,
  whenFree: (court: number): string => `コート${court}（空き次第）`,
  turn: (turn: number): string => `${turn}試合目`,
  knockoutRound: (matches: number): string =>
    ({ 1: '決勝', 2: '準決勝', 4: '準々決勝' })[matches] ?? `ベスト${2 * matches}`,
  stages: {
    winners: '勝者側',
    losers: '敗者側',
    playIn: '予備戦',
    third: '3位決定戦',
    final: '優勝決定戦',
    reset: '優勝決定再試合',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    round === null ? `${bracket}決勝` : `${bracket}${round}回戦`,
  match: (number: number): string => `第${number}試合`,
  from: {
    winner: (match: number): string => `第${match}試合の勝者`,
    loser: (match: number): string => `第${match}試合の敗者`,
  },
  groupPlace: (place: number, group: number): string => `${groupLetter(group)}組${place}位`,
  ifNeeded: '必要な場合',
  bye: '対戦なし',
  versus: (home: string, away: string): string => `${home} 対 ${away}`,
  results: { forfeit: '棄権', walkover: '不戦勝', bye: '不戦勝' },
  bothForfeited: '両者棄権',
  live: '試合中',
  withdrew: '途中棄権',

  voidTitle: (count: number): string => `${formatNumber(count)}試合が無効になります`,
  voidHelp:
    '無効の試合は順位表にもレートにも反映されず、その対戦はやり直せます。同じ対戦が再び組まれたときに復元しないかぎり、無効のままです。',
  voidConfirm: '変更して無効にする',

  problems: {
    tooFew: `大会には${BOUNDS.entrants.min}組以上の参加が必要です。`,
    tooMany: `大会に参加できるのは${BOUNDS.entrants.max}組までです。`,
    tooFewToRotate: `ペア交代制には${TABLE_SIZE}人以上必要です。`,
    groupsTooSmall: '予選の各組には2人（チーム）以上必要です。組数を減らしてください。',
    badAdvance: '通過数は全体で2以上、各組では最も小さい組の参加数以下にしてください。',
    ratingsWithheld:
      '必要な記録を読み込めないため、レートを使えません。別の方法でシードするか、クラブのランキングで対処方法を確認してください。',
    badLineup: `1チームは1〜${LIMITS.playersPerSide}人です。`,
    singlesOnly: 'ペア交代制では、全員が個人で参加します。',
    enteredTwice:
      'すでに参加している選手が含まれています。別の名前で登録されているかもしれません。',
    started: '組み合わせが決まっているため、変更できません。',
    notStarted: '大会はまだ始まっていません。',
    finished: '大会は終了しています。',
    hasMatches: '試合が始まった後は、組み合わせを作り直せません。',
    noByeLeft: '1回戦に、途中参加で入れる不戦勝の枠が残っていません。',
    noRoundLeft: '参加できるラウンドが残っていません。先に設定でラウンドを追加してください。',
    knockoutBegun: '決勝トーナメントが始まっているため、予選リーグには追加できません。',
    roundOpen: '先に、このラウンドの全試合の結果を入力してください。',
    roundBegun: 'そのラウンドは試合が始まっているため、組み直せません。',
    beforeFeeder:
      'この試合の対戦者を決める試合が、あとのラウンドにあります。先にそちらを移動してください。',
    afterNext: 'この試合に続く試合が、前のラウンドにあります。先にそちらを移動してください。',
    entrantBooked: 'どちらかの参加者は、その時刻に別の試合があります。',
    courtBooked: 'そのコートは、その時刻に別の試合があります。',
    noSuchPlace: 'そのラウンドまたはコートはありません。',
    gone: 'ほかで変更されていたため、保存されませんでした。表示を最新にしました。',
    impossible: 'この組み合わせでは対戦できません。選手を確認してください。',
    unreadable: 'この設定は保存できません。ルールと数値を確認してください。',
  },
};
