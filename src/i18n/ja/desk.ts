import type * as english from '../en/desk.ts';
import { plural } from '../format.ts';

export const checkInText: typeof english.checkInText = {
  title: '受付',
  open: '受付をする',
  count: (here: number, all: number): string => `${all}組中${here}組が受付済み`,
  onlyMissing: '受付済みを隠す',
  noneFound: 'その名前の参加者はいません。',
  allHere: '全員そろっています。',
  missingTitle: (count: number): string => plural(count, { other: '#組が未受付です' }),
  without: { label: '未受付を除いて開始', detail: 'あとから途中参加できます' },
  withAll: { label: '全員で開始', detail: '未受付も組み合わせに入ります' },
  dropped: (count: number): string =>
    plural(count, { other: '欠席の#組を組み合わせから外しました' }),
  noShows: '欠席',
  cameAfterAll: '別の端末で受付済み',
  admit: '参加させる',
};

export const timetableText: typeof english.timetableText = {
  startTime: '開始時刻',
  matchMinutes: '1試合の時間（分）',
  restMinutes: '最低休憩時間（分）',
  call: { court: '空いたコートに試合を呼び出す', table: '空いたテーブルに試合を呼び出す' },
  callHelp: 'オフにすると、組み合わせで決まった場所で試合をします。',
  firstFree: { court: '空いたコート', table: '空いたテーブル' },
  notCalled: '呼び出し前',
  anyCourt: '指定なし',
  about: (time: string): string => `${time}頃`,
  restsUntil: (time: string): string => `${time}まで休憩`,
  finish: (time: string): string => `終了予定：${time}頃`,
  takes: (length: string): string => `所要時間は約${length}です。`,
  takesUntil: (length: string, time: string): string =>
    `所要時間は約${length}、${time}頃に終わります。`,
  nextHelp: '予想される順番です。結果によって変わることがあります。',
  waitForCall: '次の試合は、呼び出されるとここに表示されます。通信が必要です。',
};
