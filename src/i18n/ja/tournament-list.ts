import type * as english from '../tournament-list.ts';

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
