import { dictionary } from './dictionary.ts';

const resetWord = 'reset';

export const pinText = dictionary('pinText', {
  title: 'Organiser PIN',
  pin: 'PIN',
  confirm: 'Confirm',
  wrong: 'That is not the PIN. Nothing was changed.',
  noSecurity:
    'The PIN guards a shared phone against accidents. It is no security: anybody who holds the phone can remove it.',
  asksFor:
    'Club settings, renames, merges and deletions ask for it, and so do edits later than five minutes after a result.',
  forgot: 'Forgot the PIN?',
  forgotHelp: 'You can remove it and set a new one in Settings. No games are lost.',
  resetWord,
  resetLabel: `Type “${resetWord}” to confirm`,
  typeResetWord: `Type the word “${resetWord}” first.`,
  set: 'Set a PIN',
  change: 'Change PIN',
  remove: 'Remove PIN',
  save: 'Save PIN',
  newPin: 'New PIN',
  repeat: 'Repeat it',
  malformed: 'A PIN is 4 to 12 digits.',
  mismatch: 'The two are not the same.',
  notKept:
    'This browser could not keep the PIN. It needs an https address, and storage switched on.',
  saved: 'The PIN is set.',
  removed: 'The PIN is removed.',
});
