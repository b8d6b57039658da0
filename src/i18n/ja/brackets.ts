import type * as english from '../en/brackets.ts';

export const bracketText: typeof english.bracketText = {
  tiers: { upper: '上位トーナメント', lower: '下位トーナメント' },
  consolation: 'コンソレーション',
  place: (place: number): string => `${place}位決定戦`,
  places: (first: number, last: number): string => `${first}〜${last}位決定戦`,
  fromGroups: '予選の結果で決定',
  loserIfFirst: (match: number): string => `第${match}試合の敗者（初戦の場合）`,
  toLower: '（下位トーナメントへ）',
  lowerHelp: '丸で囲んだ順位は下位トーナメントに進みます。',
  part: (title: string, part: number, parts: number): string => `${title}（${part}/${parts}）`,
};

export const bracketFormText: typeof english.bracketFormText = {
  noLower: 'なし',
  allOthers: '残り全員',
  nextOfEach: (count: number): string => `各組の次の${count}`,
  sizes: (upper: number, lower: number): string =>
    `上位トーナメントは${upper}枠、下位トーナメントは${lower}枠です。`,
  tooFewLeft: '下位トーナメントに残る参加者が足りません。各組の進出数を減らしてください。',
  consolationHelp: 'トーナメントの初戦で敗れた参加者が進みます。不戦勝の次の試合も初戦です。',
  places: '順位決定戦',
  noPlaces: 'なし',
  top: (count: number): string => `${count}位まで`,
  everyPlace: '全順位',
  placesHelp: '敗れても試合が続きます。決定戦のない順位は同順位になります。',
  byesByRecord: '成績上位を1回戦免除にする',
  byesHelp: '免除枠がある場合は、すべての組が終わってから組み合わせが決まります。',
};
