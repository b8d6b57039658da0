import type * as english from '../en/guests.ts';

export const guestText: typeof english.guestText = {
  guest: 'ゲスト',
  guests: 'ゲスト',
  help: 'ゲストは順位表に載らずに参加できます。メンバーになると、それまでの試合も引き継がれます。',
  nobodyYet:
    'ゲストはまだいません。上で追加するか、新しい名前を入力するときにゲストとしてチェックしてください。',
  add: 'ゲストを追加',
  whoIsGuest: '新しい名前にゲストはいますか？',
  known: (name) => `${name}はすでにゲストとして登録されています。`,
  asGuest: (name) => `ゲスト：${name}`,
  all: '全員ゲスト',
  newAreGuests: '新しい名前は、管理者がメンバーにするまでゲストになります。',
  see: (count) => `ゲスト：${count}人`,
  makeMember: 'メンバーにする',
  makeMemberHelp: 'これまでの試合とともに順位表と名簿に載ります',
  makeGuest: 'ゲストにする',
  makeGuestHelp: '順位表と名簿から外れます。レートは変わりません。',
  unranked: 'ゲストには順位がなく、レートも表示されません。',
  came: (name) => `${name}がゲストとして参加`,
  madeMember: (name) => `${name}がメンバーになりました`,
  madeGuest: (name) => `${name}がゲストになりました`,
};
