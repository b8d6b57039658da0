/** Only the server reads these. A mail's link stands between `before` and `after`. */
export const mailText = {
  confirm: {
    subject: 'Confirm your Fifty account',
    before: 'Open this link to confirm your address. Then you can log in.',
    after:
      'The link works for 24 hours. If you did not ask for an account, do not open it: nothing will happen.',
  },
  known: {
    subject: 'You already have a Fifty account',
    before:
      'Somebody, probably you, tried to use this address for a Fifty account. It has one already, so nothing was changed. Log in here:',
    after: 'If you have forgotten your password, choose “Forgot password” on that page.',
  },
  reset: {
    subject: 'Choose a new Fifty password',
    before: 'Open this link to choose a new password.',
    after:
      'The link works once, for an hour. If you did not ask for it, ignore this mail: your password stays as it is.',
  },
  move: {
    subject: 'Confirm your new address for Fifty',
    before: 'Open this link to make this the address of your Fifty account.',
    after:
      'The link works for 24 hours. If you did not ask for this, do not open it: nothing will happen.',
  },
  moved: {
    subject: 'Your Fifty account has a new address',
    before:
      'The address of your Fifty account was changed, and this one no longer logs you in. Your account is here:',
    after:
      'If that was not you, somebody knows your password. Tell whoever runs this server at once.',
  },
};
