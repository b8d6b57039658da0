import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../molkky-setup.ts';

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'ルール',
  presets: {
    casual: { name: 'カジュアル', detail: '50点の1セット勝負' },
    competition: { name: '競技', detail: '2セット先取。反則と投てきタイマーあり' },
    'two-sets': { name: '2セット合計点', detail: '競技ルール。合計得点で勝敗を決定' },
    children: { name: 'キッズ', detail: '25点で上がり、超えたら13点。失格なし' },
    molkkout: { name: 'モルックアウト', detail: 'スキットル5本の決定戦のみ' },
  },
  houseRules: 'ローカルルール',
  match: '試合形式',
  oneSet: '1セット',
  numbers: {
    target: '目標点',
    fallback: '超えたら戻る点',
    missLimit: '失格のミス回数',
    roundLimit: '制限ターン数',
    minuteLimit: '1セットの分数',
    throwClock: '1投の秒数',
  },
  never: '失格なし',
  noLimit: '無制限',
  off: 'オフ',
  switches: {
    competition: {
      label: '競技ルール',
      help: '反則の種類が増えます。失格したチームは0点、最後に残ったチームは目標点になります。',
    },
    tieBreak: { label: '同点ならモルックアウト', help: 'オフの場合、同点は引き分けです。' },
    playOn: { label: '順位が決まるまで続行', help: '勝者が決まった後も、残りの選手で続けます。' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `「${what}」は${least}〜${most}の整数で入力してください。`,
  fallbackTooHigh: (target: number): string =>
    `戻る点は、目標点の${target}点より低くしてください。`,

  handicaps: 'ハンデ',
  handicap: 'ハンデ',
  handicapHelp: '各セット開始時の持ち点です。',
  handicapNeedsPlayers: '先に選手を追加すると、ここでハンデを設定できます。',
  startsOn: (name: string): string => `${name}の持ち点`,
  withHandicaps: (rules: string): string => `${rules} · ハンデあり`,

  rulesName: 'ルールの名前',
  save: '保存',
  replace: '上書き',
  forget: (name: string): string => `「${name}」を削除`,
  nameProblems: {
    empty: 'ルールの名前を入力してください。',
    tooLong: `名前は${LIMITS.nameLength}文字以内にしてください。`,
    duplicate: '同じ名前のプリセットがあります。別の名前にしてください。',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `${target}点で上がり、超えたら${fallback}点、${missLimit === null ? '失格なし' : `ミス${missLimit}回で失格`}`,
  competitionShort: '競技ルール',
  playOnShort: '順位決定まで',
  tieBreakShort: '同点ならモルックアウト',
  rounds: (count: number): string => `${count}ターン`,
  minutes: (count: number): string => `${count}分`,
  secondsAThrow: (count: number): string => `1投${count}秒`,
  forgotten: (name: string): string => `「${name}」を削除しました。`,
  replaced: (name: string): string => `「${name}」を上書きしました。`,
  headStart: (name: string, points: number): string => `${name}の持ち点は${points}点`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}です。別の目標点で設定されたハンデですが、この試合の目標は${target}点です。`,
  changeTo: (points: string): string => `${points}点に変更`,
  keepAt: (points: string): string => `${points}点のまま`,
};
