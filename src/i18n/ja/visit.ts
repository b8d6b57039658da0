import type * as english from '../en/visit.ts';

export const visitText: typeof english.visitText = {
  loading: '読み込み中…',
  unreachable: 'クラブに接続できません',
  tryAgain: '再試行',
  outOfDate: 'サーバーが応答しないため、最新の内容ではない可能性があります。',
  keepScore: 'スコアをつける',
  noClub: 'クラブが見つかりません',
  noClubHelp:
    'アドレスを確認してください。非公開クラブのメンバーの方は、ログインすると表示されます。',
  noClubOfYours:
    'アドレスを確認してください。非公開クラブの場合は、主催者に招待を依頼してください。',
  membersOnly: 'メンバー専用です',
  membersOnlyHelp: 'このクラブのメンバーの方は、ログインすると表示されます。',
  askToJoin: 'このクラブに参加するには、主催者に招待を依頼してください。',
  cannotKeep:
    'このブラウザーではFiftyがデータを保存できないため、訪問者向けのページを表示しています。',
  missingHelp: 'アドレスが間違っているか、古くなっている可能性があります。',
  noGamesHelp: 'クラブで試合が行われると、ここに結果が表示されます。',
  noTournamentsHelp: 'クラブが大会を計画すると、ここに表示されます。',
  overview: '概要',
  notStarted: 'まだ始まっていません',
  betweenRounds: '次のラウンドを待っています',
};
