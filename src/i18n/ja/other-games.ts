import type * as english from '../en/other-games.ts';
import { formatNumber } from '../format.ts';

export const euchreText: typeof english.euchreText = {
  title: 'ユーカー',
  movesHeading: 'ハンド',
  hands: (count: number): string => `${formatNumber(count)}ハンド`,
  pairs: ['奇数組', '偶数組'],
  to: (target: number): string => `${target}点先取`,
  hand: (hand: number): string => `ハンド${hand}`,
  handOf: (hand: number, count: number): string => `ハンド${hand}/${count}`,
  deals: (name: string): string => `親：${name}`,
  needs: (points: number): string => `残り${points}点`,
  nextDealer: '次',

  makers: 'メーカー',
  pickMakers: '切り札を決めたのは？',
  pickResult: '取ったトリック数は？',
  result: '結果',
  results: { made: '3〜4トリック', march: '全勝', alone: '単独で全勝', euchred: 'ユーカー' },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: '全勝', alone: '単独', euchred: 'ユーカー' },
  outcomes: {
    made: (scorers: string): string => `${scorers}が成功`,
    march: (scorers: string): string => `${scorers}が全勝`,
    alone: (scorers: string): string => `${scorers}が単独で全勝`,
    euchred: (scorers: string, makers: string): string => `${scorers}が${makers}をユーカー`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}：+${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}。合計${total}点`,
  dealer: '親',
  whoAlone: '単独で戦ったのは？',
  wentAlone: (name: string): string => `${name}が単独で全勝`,
  withLoners: (length: string): string => `${length}、単独全勝を記録`,
  whoDeals: '親を選択',
  dealerHelp: '最初の親を決めるとき、配り間違えたとき、全員がパスしたときに使います。',
  seat: (seat: number, pair: string): string => `席${seat} · ${pair}`,
  dealPasses: (name: string): string => `親を${name}に交代`,

  handColumn: 'ハンド',
  emptySheet: 'ここにハンドが表示されます。タップすると修正できます。',
  sheetHelp: 'ハンドをタップすると修正できます。',
  legend: 'ユ\u00a0ユーカー · 単\u00a0単独 · *\u00a0修正済み',
  marks: { made: '', march: '', alone: '単', euchred: 'ユ' },
  cell: (hand: number, event: string): string => `ハンド${hand}：${event}`,
  change: (hand: number): string => `ハンド${hand}を修正`,
  race: 'ハンドごとの両ペアの得点',
  lone: (pair: string, count: number): string => `${pair}が単独での全勝を${count}回達成`,
  comeback: (pair: string, points: number): string => `${pair}が${points}点差から逆転勝ち`,
  refusals: {
    impossible: 'ハンドの結果として正しくありません。',
    notTwoPairs: 'ユーカーは2組のペアで遊びます。',
  },
};

export const euchreSetupText: typeof english.euchreSetupText = {
  loners: { label: '単独全勝を記録する', help: '単独で戦った選手を尋ね、その選手の記録にします。' },
  length: '試合の長さ',
  kinds: {
    target: { label: '目標点制', detail: '先に到達したペアの勝ち' },
    hands: { label: 'ハンド数制', detail: 'クラブで使われる方式。引き分けあり' },
  },
  numbers: { target: '目標点', hands: 'ハンド数' },
  outOfRange: (least: number, most: number): string =>
    `試合の長さは${least}〜${most}の整数で入力してください。`,
  seating: 'ユーカーは4人で遊びます。席順に入力してください。席1・3と席2・4が対戦します。',
};

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'ユーカーの得点のつけ方',
  sections: [
    {
      heading: '席順',
      points: [
        '4人を席順に入力します。1番目と3番目の人が奇数組、2番目と4番目の人が偶数組です。',
        '最初の親（ディーラー）は席1で、ハンドごとに次の席へ移ります。ほかの人に変えるには「親」をタップします。',
      ],
    },
    {
      heading: 'ハンド',
      points: [
        '切り札を決めたペア（メーカー）をタップし、次にハンドの結果をタップします。',
        'メーカーは3〜4トリックで1点、5トリック全勝で2点、単独での全勝で4点を得ます。',
        '2トリック以下ならユーカーで、守備側が2点を得ます。',
      ],
    },
    {
      heading: '終了',
      points: [
        '目標点（通常は10点）に達するか、決めたハンド数を終えると試合終了です。',
        'ハンド数制では、10点に達したかどうかに関係なく、得点の高いほうが勝ちです。同点は引き分けです。',
      ],
    },
  ],
};

export const kocurmeText: typeof english.kocurmeText = {
  title: 'キョチュルメ',
  board: '盤面',
  movesHeading: '棋譜',
  moves: (count: number): string => `${formatNumber(count)}手`,
  move: (move: number): string => `${move}手目`,
  levels: { easy: '初級', medium: '中級', hard: '上級' },
  you: 'あなた',
  opponent: '相手',
  yourTurn: 'あなたの番',
  opponentsTurn: '相手の番',
  turnOf: (name: string): string => `${name}の番`,
  rowEmpty: '列が空になりました',
  losses: {
    resigned: (name: string): string => `${name}が投了`,
    timedOut: (name: string): string => `${name}が時間切れ`,
  },
  standings: { resigned: '投了', timedOut: '時間切れ' },
  pit: (pit: number): string => `穴${pit}`,
  pitOf: (name: string, pit: number): string => `${name}の穴${pit}`,
  storeOf: (name: string): string => `${name}のゴール`,
  holds: (well: string, count: number): string => `${well}：石${count}個`,
  clockOf: (name: string): string => `${name}の残り時間`,
  resign: (name: string): string => `投了：${name}`,
  resignHelp: (winner: string): string => `${winner}の勝ちになります`,
  played: (name: string, pit: number): string => `${name}が穴${pit}を選択`,
  captured: (count: number): string => `${count}個獲得`,
  movesAgain: 'もう1手',
  tags: {
    extra: 'もう1手',
    capture: (count: number): string => `${count}個獲得`,
    stored: (count: number): string => `ゴール+${count}`,
  },
  race: '1手ごとの両者のゴールの石数',
  bigCapture: (name: string, count: number): string => `${name}が1手で${count}個獲得`,
  longRun: (name: string, count: number): string => `${name}が${count}手連続でプレイ`,
  refusals: { notPlayable: 'その穴は今は選べません。' },
};

export const boardText: typeof english.boardText = {
  scores: 'スコア',
  now: (event: string): string => `現在：${event}`,
  remove: '得点表から削除',
  strikeTitle: (count: number): string => `以降の記録${formatNumber(count)}件が取り消されます`,
  resultTitles: {
    reopens: '結果がなくなります',
    changes: '結果が変わります',
    stands: '入力済みの結果はそのままです',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `この変更で勝者がいなくなり、「${was}」は成り立たなくなります。`,
    changes: (was: string, byPlay: string): string => `「${was}」が「${byPlay}」に変わります。`,
    stands: (was: string, byPlay: string): string =>
      `この変更で記録上は「${byPlay}」になりますが、「${was}」のままです。変えるには「結果を編集」を使ってください。`,
  },
  change: '変更する',
  keepResult: '変更して結果は残す',
  keepResultHelp: '記録を修正します。順位と最終得点は変わりません。',
  reopen: '変更して試合を再開する',
  reopenHelp: '未完了の試合になり、最後まで行うまで成績に含まれません。',
  strikeHelp: 'この変更と矛盾するためです。「戻す」で復元できます。',
  strikeConfirm: '変更して取り消す',
};

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating: '選手を1人追加するとCPUと、2人追加するとこの端末で対戦します。',
  level: 'CPUの強さ',
  levelHelp: {
    easy: 'よくうっかりします',
    medium: '数手先まで読みます',
    hard: '1秒で読めるところまで読みます',
  },
  computerStarts: 'CPUが先手',
  bothStores: '両方のゴールにまく',
  bothStoresHelp: 'オフの場合は相手のゴールを飛ばします。',
  clock: '対局時計',
  clockHelp: '時間切れになると負けです。',
  numbers: { minutes: '持ち時間（分）', increment: '1手ごとの加算（秒）' },
  timeControl: (minutes: number, increment: number): string => `${minutes}分＋${increment}秒`,
  noClock: '時間制限なし',
  outOfRange: (what: string, least: number, most: number): string =>
    `「${what}」は${least}〜${most}の整数で入力してください。`,
};

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'キョチュルメの遊び方',
  intro:
    '各自に、石が4個ずつ入った6つの穴と、ゴールが1つあります。図では手前の列と右のゴールが自分の側です。ゴールの石が多いほうが勝ちで、24個ずつなら引き分けです。',
  becomes: '動かすと',
  before: (lesson: string): string => `${lesson}：動かす前の盤面`,
  after: (lesson: string): string => `${lesson}：動かした後の盤面`,
  lessons: {
    sowing: {
      heading: '種まき',
      text: '自分の穴を1つ選びます。石を1個残し、残りを反時計回りに1個ずつ入れていきます。相手のゴールは飛ばします。石が1個だけなら、1つ先へ進めます。',
    },
    extra: { heading: 'もう1手', text: '最後の石が自分のゴールに入ると、もう一度動かせます。' },
    even: {
      heading: '偶数の穴を取る',
      text: '最後の石で相手の穴の石が偶数になると、その穴の石をすべて取れます。',
    },
    empty: {
      heading: '向かいの石を取る',
      text: '最後の石が自分の空の穴に入り、向かいに石があれば、その石と向かいの石をすべて取れます。',
    },
    end: {
      heading: '終了',
      text: 'どちらかの列が空になると終了です。空になった側が、残りの石をすべて取ります。',
    },
  },
};
