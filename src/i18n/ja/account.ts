import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { SYNC_LIMITS, WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/account.ts';

export const accountText: typeof english.accountText = {
  account: 'アカウント',
  menuOf: (name: string): string => `アカウント：${name}`,
  optional: '得点の記録にアカウントは不要です。',
  name: '名前',
  email: 'メールアドレス',
  password: 'パスワード',
  confirmPassword: 'パスワード（確認）',
  showPassword: 'パスワードを表示',
  rules: {
    length: `${PASSWORD_LENGTH.min}文字以上`,
    upper: '大文字',
    lower: '小文字',
    digit: '数字',
    sign: '記号（!や-など）',
  },
  ruleMet: '（条件を満たしています）',
  ruleNotMet: '（不足しています）',
  createAccount: 'アカウントを作成',
  haveAccount: 'アカウントを持っている',
  checkMail: 'メールを確認してください',
  confirmSent:
    'このアドレスにメールを送りました。24時間以内にリンクを開いてから、ログインしてください。',
  mailIsPrinted:
    'このサーバーはメールを送信せず、起動したターミナルに表示します。リンクはそちらで確認してください。',
  lookInSpam: '数分たっても届かない場合は、迷惑メールフォルダーを確認してください。',
  sendAgain: '再送する',
  sentAgain: '再送しました。最新のメールのリンクを使ってください。',
  correctAddress: 'アドレスを修正',
  toLogin: 'ログイン画面へ',
  logIn: 'ログイン',
  logOut: 'ログアウト',
  rememberMe: 'ログイン状態を保持',
  loggedInAs: (email: string): string => `${email}でログインしています。`,
  linkConfirmed: 'メールアドレスを確認しました。',
  linkEnded:
    'このリンクは無効です。「アカウントを作成」で同じアドレスを入力すると、新しいリンクが届きます。アドレスの変更中だった場合は、「アカウント」からやり直してください。',
  forgotPassword: 'パスワードを忘れた',
  forgotHelp: 'アカウントのアドレスを入力すると、新しいパスワードを設定するリンクが届きます。',
  sendLink: 'リンクを送信',
  resetSent:
    'このアドレスのアカウントがあれば、メールが届きます。リンクは1時間以内に1回だけ使えます。',
  choosePassword: '新しいパスワードを設定',
  newPassword: '新しいパスワード',
  currentPassword: '現在のパスワード',
  othersLoggedOut: 'ほかのすべての端末からログアウトされます。',
  passwordChanged: 'パスワードを変更しました。',
  resetEnded: 'このリンクは無効です',
  newLink: '新しいリンクを受け取る',
  changeName: '名前を変更',
  changeEmail: 'メールアドレスを変更',
  changePassword: 'パスワードを変更',
  save: '保存',
  newEmail: '新しいメールアドレス',
  moveSent: 'このアドレスにメールを送りました。リンクを開くまでは、今のアドレスのままです。',
  downloadData: '自分のデータをダウンロード',
  deleteAccount: 'アカウントを削除',
  deleteHelp: '名前、アドレス、パスワードがサーバーから消去されます。元には戻せません。',
  gamesStay: 'このスマホだけの試合と選手は残ります。クラブはこのスマホから削除されます。',
  deleteForGood: '完全に削除',
  deleted: 'アカウントを削除しました。この端末の試合は残っています。',
};

export const accountProblemText: typeof english.accountProblemText = {
  NO_SIGNAL: 'サーバーに接続できません。電波を確認して、もう一度お試しください。',
  NO_PASSWORD: 'パスワードを入力してください。',
  PASSWORDS_DIFFER: '2つのパスワードが一致しません。',
  BAD_REQUEST: 'サーバーが要求を処理できませんでした。Fiftyを更新して、もう一度お試しください。',
  INVALID_NAME: `名前を${LIMITS.nameLength}文字以内で入力してください。`,
  INVALID_EMAIL: 'アドレスを確認してください（例：name@example.org）。',
  WEAK_PASSWORD: 'パスワードがまだすべての条件を満たしていません。',
  PASSWORD_TOO_LONG: `パスワードは${PASSWORD_LENGTH.max}文字以内にしてください。`,
  INVALID_PASSWORD: 'パスワードが違います。',
  INVALID_TOKEN:
    'リンクは1時間以内に1回だけ使えます。このリンクは使用済みか、期限切れか、途中で切れています。',
  INVALID_EMAIL_OR_PASSWORD:
    'メールアドレスかパスワードが違います。登録したばかりの場合は、先にメールのリンクでアドレスを確認してください。',
  UNAUTHORIZED: 'ログアウトされています。もう一度ログインしてください。',
  INVALID_ORIGIN:
    'このURLではアカウントを使えません。正しいURLをサーバーの管理者に確認してください。',
  FORBIDDEN: 'このクラブでの役割では、その操作はできません。',
  NOT_FOUND: 'このサーバーでは実行できません。Fiftyのバージョンが異なる可能性があります。',
  INVALID_SLUG: `半角の小文字（a〜z）と数字を1〜${CLUB_LIMITS.slugLength}文字で入力してください。間にハイフンを1つずつ入れられます。`,
  INVALID_INVITATION: `招待の有効期間は${CLUB_LIMITS.invitationDays}日間です。この招待は期限切れか、取り消されたか、途中で切れています。クラブの管理者に新しい招待を頼んでください。`,
  INVALID_PLAYER: 'この選手はサーバーにありません。保存が終わってから、もう一度お試しください。',
  NOT_A_CLUB_CREATOR:
    'このサーバーでは、クラブを作成できる人が限られています。サーバーの管理者に確認してください。',
  SLUG_TAKEN: 'このアドレスは別のクラブが使っています。ほかのアドレスを選んでください。',
  TOO_MANY_CLUBS: `1つのアカウントで作成できるクラブは${CLUB_LIMITS.clubsEach}個までです。`,
  TOO_MANY_INVITATIONS: `有効な招待は${CLUB_LIMITS.openInvitations}件までです。先にいくつか取り消してください。`,
  TOO_MANY_WATCHERS: '観戦している人が多すぎます。少し待ってからもう一度お試しください。',
  TOO_MANY_WATCH_LINKS: `クラブの観戦リンクは同時に${WATCH_LIMITS.linksInClub}件までです。先にいくつか無効にしてください。`,
  TOO_MANY_BROADCASTS: `ライブ配信できるのは1日${WATCH_LIMITS.broadcastsOfAccount}試合までです。先にどれかを停止してください。`,
  TOO_MANY_PLAYERS: `クラブの選手は${CLUB_LIMITS.players}人までで、このクラブは満員です。`,
  GAME_CHANGED: '対戦の状況が変わりました。もう一度確認してください。',
  MOVE_REFUSED: 'ルール上、今はできません。',
  SEAT_TAKEN: 'このリンクは使用済みです。ご自身で使った場合は、同じブラウザーで開いてください。',
  OPPONENT_LEFT: '対戦相手はもうクラブにいません。',
  TOO_MANY_GAMES: `1人が同時に主催できるオンライン対戦と招待は${ONLINE_LIMITS.openEach}件までです。先にどれかを終えるか取り下げてください。`,
  TOO_MANY_MATCHES: `クラブの試合は${SYNC_LIMITS.matches}件までで、このクラブは上限に達しています。`,
  LAST_OWNER:
    'クラブにはオーナーが必要です。先にほかの人をオーナーにするか、クラブを削除してください。',
  PLAYER_TAKEN: 'この選手は別のメンバーのものです。',
  PLAYED_TOGETHER: 'この2人は同じ試合に出ているため、同一人物にはできません。',
  TOO_LARGE: '入力が長すぎます。短くして、もう一度お試しください。',
  LOCKED: (minutes: number): string =>
    `パスワードの誤りが多すぎます。${minutes}分後にもう一度試すか、「パスワードを忘れた」を選んでください。`,
  TOO_MANY_REQUESTS: (minutes: number): string =>
    `試行回数が多すぎます。${minutes}分後にもう一度お試しください。`,
  MAIL_UNAVAILABLE: '現在、サーバーからメールを送信できません。後でもう一度お試しください。',
  UNAVAILABLE: '現在、サーバーが動作していません。後でもう一度お試しください。',
};
