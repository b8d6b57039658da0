import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import type * as english from '../en/tournaments.ts';
import { formatList, formatNumber } from '../format.ts';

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

  voidTitle: (count: number): string => `${formatNumber(count)}試合の結果が無効になります`,
  voidHelp:
    '無効の結果は、順位表にもレートにも反映されず、その試合はやり直せます。同じ顔合わせになれば、結果の復元もできます。',
  voidConfirm: 'このまま変更',

  problems: {
    tooFew: `大会には${BOUNDS.entrants.min}組以上の参加が必要です。`,
    tooMany: `大会に参加できるのは${BOUNDS.entrants.max}組までです。`,
    tooFewToRotate: `ペア交代制には${TABLE_SIZE}人以上必要です。`,
    groupsTooSmall: '予選の各組には2人（チーム）以上必要です。組数を減らしてください。',
    badAdvance: '通過数は全体で2以上、各組では最も小さい組の参加数以下にしてください。',
    ratingsWithheld:
      '一部のデータを読み込めないため、レートを使えません。別のシード方法を選ぶか、クラブのランキングで対処方法を確認してください。',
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
    courtBooked: 'その場所では、同じ時刻に別の試合があります。',
    noSuchPlace: 'そのラウンド、コート、テーブルはありません。',
    gone: 'すでに変更されていたため、保存されませんでした。確認して、もう一度お試しください。',
    impossible: 'この組み合わせでは対戦できません。選手を確認してください。',
    unreadable: 'この設定は保存できません。ルールと数値を確認してください。',
  },
  table: (table: number): string => `テーブル${table}`,
  tableWhenFree: (table: number): string => `テーブル${table}（空き次第）`,
  tableWord: 'テーブル',
  tablesWord: 'テーブル数',
};

export const tournamentListText: typeof english.tournamentListText = {
  create: '新しい大会',
  empty: '大会はまだありません',
  emptyHelp: '名簿を貼り付ければ、組み合わせから順位表、優勝者の決定までFiftyが行います。',
  noneFound: '該当する大会がありません',
  noneFoundHelp: '検索条件を変えるか、アーカイブを確認してください。',
  search: '検索',
  status: '状態',
  current: 'アーカイブ以外',
  format: '形式',
  anyFormat: 'すべての形式',
  game: 'ゲーム',
  anyGame: 'すべてのゲーム',
  wonBy: (name: string): string => `優勝：${name}`,
  missing: '大会が見つかりません',
  missingHelp: 'この端末にはありません。運営しているスマホから、バックアップで移せます。',
};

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
  enough: '無制限',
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

export const entrantsText: typeof english.entrantsText = {
  list: '参加者',
  add: '参加者を追加',
  addLate: '途中参加',
  confirmAdd: '追加',
  nobodyTyped: '名前を入力してください。',
  empty: '参加者がいません',
  emptyHelp: '名簿を貼り付けるか、クラブから選手を選んでください。',
  seededBy: { rating: 'シード：レート順', hand: 'シード：手動', draw: 'シード：抽選' },
  byRating: 'レート順にする',
  byDraw: '抽選',
  seed: 'シード',
  elo: (rating: string): string => `Elo ${rating}`,
  late: '途中参加',
  out: '敗退',
  teamName: 'チーム名',
  players: '選手',
  player: '選手',
  substituteHelp: '別の名前を入力すると選手交代になります。それまでの結果は引き継がれます。',
  save: '保存',
  remove: { label: '削除', detail: '組み合わせから外します' },
  withdraw: { label: '途中棄権', detail: '結果は残り、以降の試合には出場しません' },
  bringBack: { label: '復帰', detail: '不戦敗になった試合を、未消化の試合に戻します' },
};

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
    deleted: { label: '削除', detail: '試合は履歴に残ります' },
  },
  deleted: 'この大会は削除されました',
  deletedHelp: '試合は履歴に残っています。',
  restore: '復元',

  planned: 'いつでも開始できます',
  plannedHelp: '開始するまでは参加者とシードを変更でき、組み合わせにも反映されます。',
  start: '開始',
  toPlay: '今から行う試合',
  roundOver: (round: number): string => `第${round}ラウンド終了`,
  roundOverHelp: '途中参加や途中棄権があれば、次のラウンドの前に「参加者」で登録してください。',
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
  mismatch: (round: number, names: string): string =>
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
  voidResult: (result: string): string => `この対戦には無効の結果があります：${result}`,
  removedResult: (result: string): string => `削除した結果：${result}`,
  removed: {
    match: (match: string): string => `結果を削除しました：${match}`,
    remove: (name: string): string => `参加を取り消しました：${name}`,
    withdraw: (name: string): string => `途中棄権：${name}`,
    draw: '組み合わせを取り消しました。',
    pairing: 'ラウンドを組み直しました。',
    seeds: 'シードを入れ替えました。',
    dispute: 'もう一方の結果を無効にしました。',
  },
  disputes: {
    result: 'この試合は2回記録されています。どちらの結果を使うか選んでください。',
    pairing:
      '2台の端末で同じラウンドが別々に組まれ、どちらにも結果があります。どちらを使うか選んでください。',
    draw: '2台の端末で別々の組み合わせが作られ、どちらにも結果があります。どちらを使うか選んでください。',
  },
  notCounted: '集計対象外',
  keepThese: 'こちらを使う',
  otherRules: {
    title: '別のルールで行われた試合です',
    game: 'リンクの試合',
    tournament: 'この対戦',
    confirm: 'このまま使う',
  },
  rerate: {
    title: (count: number): string => `${formatNumber(count)}試合が変更されます`,
    help: {
      off: '終了した試合も含め、この大会の全試合がレート対象外になります。レートは計算し直されます。',
      on: '終了した試合も含め、この大会の全試合がレート対象になります。レートは計算し直されます。',
    },
    confirm: 'すべて変更',
  },
  moveTitle: 'この試合を移動',
  round: 'ラウンド',
  court: 'コート',
  time: '時刻',
  fromLink: 'リンクから',
  linkHelp: 'この試合を記録したスマホで「共有」からリンクをコピーし、ここに貼り付けてください。',
  take: '結果として使う',
  noSuchGame: 'このリンクに、この組み合わせの試合はありません。',
  whoIsWho: (name: string): string => `リンク内の名前が異なります。${name}はどちらですか？`,
  linkProblems: {
    unfinished: 'その試合はまだ終わっていません。終了後にもう一度共有してください。',
    level: 'その試合は引き分けです。トーナメント戦には勝者が必要です。',
    isVoid: 'その試合は無効です。この大会の試合なら、対戦の画面から復元してください。',
    otherSides: 'その試合は人数の違うチームで保存されています。結果を入力してください。',
    usedElsewhere: 'その試合は、すでに別の対戦の結果として使われています。',
  },
  diverged: 'その試合の記録が2つになりました。「履歴」でどちらかを選んでください。',
  offer: (match: string, tournament: string): string => `「${match}」は${tournament}の試合です。`,
  backTo: (tournament: string): string => `${tournament}に戻る`,
  sendResult: 'これは大会の試合です。リンクを運営者に共有してください。',

  showFor: '表示する参加者',
  everybody: '全員',
  noRounds: '組み合わせはまだありません',
  noRoundsHelp: '参加者がそろい、大会を開始すると表示されます。',
  voided: (count: number): string => `無効の結果${formatNumber(count)}件`,
  voidedHelp: '集計されません。同じ顔合わせになれば復元できます。',
  earlier: '前のラウンド',
  later: '次のラウンド',
  brackets: {
    winners: '勝者側',
    losers: '敗者側',
    single: '決勝トーナメント',
    third: '順位決定戦',
  },
};

export const tournamentTableText: typeof english.tournamentTableText = {
  standings: '順位表',
  finalRanking: '最終順位',
  place: '順位',
  name: '名前',
  record: '勝敗',
  columns: {
    matchPoints: '勝ち点',
    buchholz: '相手点',
    sets: 'セット',
    points: '得点',
    difference: '得失点',
  },
  decidedBy: {
    matchPoints: '勝ち点で決定',
    buchholz: '相手点で決定',
    sets: 'セット数で決定',
    points: '総得点で決定',
    difference: '得失点差で決定',
    miniTable: '直接対決で決定',
    seed: 'シード順で決定',
  },
  through: '予選通過',
  order: (criteria: readonly string[]): string =>
    `順位は${criteria.join('、')}の順で決めます。決め手になった基準は名前の下に表示されます。`,
  throughHelp: '強調された順位は、現時点での予選通過圏です。',
  restHelp: '休みのラウンドは引き分けとし、その選手の平均得点を加えます。',
  crossTable: '星取表',
  crossTableOf: (group: string): string => `${group}の星取表`,
  crossHelp: '各行の参加者のスコアを先に表示します。相手の番号は順位です。',
  against: (places: readonly number[]): string => `対${places.join('・')}`,
  won: '勝ち',
  marks: { won: '○', lost: '×', drawn: '△' },

  noResults: '結果はまだありません',
  noResultsHelp: '試合が進むと、スコア、ペア成績、レートの増減がここに表示されます。',
  played: '実施試合数',
  unplayed: '棄権・不戦勝',
  averageScore: '平均スコア',
  averageMargin: '平均点差',
  scoreByRound: 'ラウンド別の平均スコア',
  margins: '勝利時の点差',
  eloChanges: 'レートの増減',
  elo: 'Elo',
  partnerships: 'ペア成績',
  games: '試合',
  wins: '勝利数',

  history: '大会',
  placeOf: (place: string, count: number): string => `${place}／${count}`,
  points: (count: number): string => `${formatNumber(count)}点`,

  print: '印刷',
  papers: {
    report: { label: '順位表と日程', detail: '掲示用' },
    due: { label: '今から行う試合のスコアカード', detail: '名前、ラウンド、場所入り' },
    open: { label: '残り全試合のスコアカード', detail: '未定の名前は空欄' },
    blank: { label: '白紙のスコアカード', detail: '1ページ分' },
  },
  cutShort: '試合が多いため、すべては印刷できません。進行に合わせて、もう一度印刷してください。',
  blankPlace: 'ラウンド ______  コート／テーブル ______',
  winner: '勝者',
  set: (set: number): string => `第${set}セット`,
  score: 'スコア',
  signature: '署名',
  share: '共有',
  notCopied: 'コピーできませんでした。代わりに画像を送ってください。',
  wonBy: (name: string, tournament: string): string => `${name}が${tournament}で優勝`,
  closeDisplay: '大画面表示を閉じる',
  holdPage: 'このページで固定',
  turnPages: '自動でページ送り',
  page: (page: number, pages: number): string => `${page} / ${pages}`,
};
