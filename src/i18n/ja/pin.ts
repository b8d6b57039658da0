import type * as english from '../pin.ts';

const resetWord = 'リセット';

export const pinText: typeof english.pinText = {
  title: '管理者PIN',
  pin: 'PIN',
  confirm: '確定',
  wrong: 'PINが違います。何も変更されていません。',
  noSecurity:
    'PINは共用のスマホでの誤操作を防ぐものです。スマホを持つ人なら誰でも解除できるため、セキュリティ対策にはなりません。',
  asksFor:
    'クラブ設定、名前の変更、統合、削除のほか、結果の記録から5分を過ぎた編集にPINが必要です。',
  forgot: 'PINを忘れた場合',
  forgotHelp: 'PINを解除して、設定から新しく登録できます。試合は消えません。',
  resetWord,
  resetLabel: `確認のため「${resetWord}」と入力`,
  typeResetWord: `先に「${resetWord}」と入力してください。`,
  set: 'PINを設定',
  change: 'PINを変更',
  remove: 'PINを解除',
  save: 'PINを保存',
  newPin: '新しいPIN',
  repeat: 'もう一度入力',
  malformed: 'PINは4〜12桁の半角数字にしてください。',
  mismatch: '2つのPINが一致しません。',
  notKept:
    'このブラウザではPINを保存できませんでした。httpsのアドレスで開き、ストレージを有効にしてください。',
  saved: 'PINを設定しました。',
  removed: 'PINを解除しました。',
};
