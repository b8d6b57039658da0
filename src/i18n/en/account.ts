import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { SYNC_LIMITS, WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import { plural } from '../format.ts';

const wait = (minutes: number): string => plural(minutes, { one: '# minute', other: '# minutes' });

export const accountText = {
  account: 'Account',
  menuOf: (name: string): string => `Account: ${name}`,
  optional: 'You need no account to keep score.',
  name: 'Name',
  email: 'Email',
  password: 'Password',
  confirmPassword: 'Confirm password',
  showPassword: 'Show password',
  rules: {
    length: `${PASSWORD_LENGTH.min} or more characters`,
    upper: 'A capital letter',
    lower: 'A small letter',
    digit: 'A digit',
    sign: 'A sign, such as ! or -',
  },
  ruleMet: '(done)',
  ruleNotMet: '(missing)',
  createAccount: 'Create account',
  haveAccount: 'I have an account',
  checkMail: 'Check your mail',
  confirmSent:
    'A mail is on its way to this address. Open its link within 24 hours, and then log in.',
  mailIsPrinted:
    'This server sends no mail. It prints each one in the terminal where it was started, so look for the link there.',
  lookInSpam: 'If nothing comes in a few minutes, look in your spam folder.',
  sendAgain: 'Send again',
  sentAgain: 'Sent again. Use the link in the newest mail.',
  correctAddress: 'Correct the address',
  toLogin: 'Go to login',
  logIn: 'Log in',
  logOut: 'Log out',
  rememberMe: 'Remember me',
  loggedInAs: (email: string): string => `You are logged in as ${email}.`,
  linkConfirmed: 'Your address is confirmed.',
  linkEnded:
    'That link no longer works. For a new one, choose “Create account” and use the same address. If you were changing your address, ask again under “Account”.',
  forgotPassword: 'Forgot password',
  forgotHelp: 'Give your account’s address, and you get a link for choosing a new password.',
  sendLink: 'Send link',
  resetSent:
    'If this address has an account, a mail is on its way. Its link works once, for an hour.',
  choosePassword: 'Choose a new password',
  newPassword: 'New password',
  currentPassword: 'Current password',
  othersLoggedOut: 'This logs you out on every other device.',
  passwordChanged: 'Your password is changed.',
  resetEnded: 'This link no longer works',
  newLink: 'Get a new link',
  changeName: 'Change name',
  changeEmail: 'Change email',
  changePassword: 'Change password',
  save: 'Save',
  newEmail: 'New email',
  moveSent:
    'A mail is on its way to this address. Your account keeps the old one until you open the link.',
  downloadData: 'Download my data',
  deleteAccount: 'Delete my account',
  deleteHelp: 'Your name, address and password are erased from the server. This cannot be undone.',
  gamesStay: 'This phone’s own games and players stay. Your clubs are removed from it.',
  deleteForGood: 'Delete for good',
  deleted: 'Your account is deleted. The games on this device are still here.',
};

/** By the code of the refusal. */
export const accountProblemText = {
  NO_SIGNAL: 'The server cannot be reached. Check your signal and try again.',
  NO_PASSWORD: 'Type your password.',
  PASSWORDS_DIFFER: 'The two passwords are not the same.',
  BAD_REQUEST: 'The server did not understand that. Update Fifty and try again.',
  INVALID_NAME: `Type a name of at most ${LIMITS.nameLength} characters.`,
  INVALID_EMAIL: 'Check the address. It should look like name@example.org.',
  WEAK_PASSWORD: 'The password does not meet every rule yet.',
  PASSWORD_TOO_LONG: `A password can have at most ${PASSWORD_LENGTH.max} characters.`,
  INVALID_PASSWORD: 'That is not your password.',
  INVALID_TOKEN: 'A link works once, for an hour. This one is used, too old or cut off.',
  INVALID_EMAIL_OR_PASSWORD:
    'The email or the password is wrong. If you have just registered, first confirm your address with the link in your mail.',
  UNAUTHORIZED: 'You are no longer logged in. Log in again.',
  INVALID_ORIGIN:
    'Accounts do not work at this web address. Ask whoever runs the server for the right one.',
  FORBIDDEN: 'Your role in this club does not allow that.',
  NOT_FOUND: 'This server cannot do that. It may run another version of Fifty.',
  INVALID_SLUG: `Use 1 to ${CLUB_LIMITS.slugLength} small letters from a to z and digits, with single hyphens between them.`,
  INVALID_INVITATION: `An invitation lasts ${CLUB_LIMITS.invitationDays} days. This one is too old, withdrawn or cut off. Ask an organiser for a new one.`,
  INVALID_PLAYER:
    'The server does not know that player. Wait until everything is saved, and try again.',
  NOT_A_CLUB_CREATOR: 'On this server only some people may create clubs. Ask whoever runs it.',
  SLUG_TAKEN: 'Another club has this address. Choose a different one.',
  TOO_MANY_CLUBS: `One account can create at most ${CLUB_LIMITS.clubsEach} clubs.`,
  TOO_MANY_INVITATIONS: `A club can have at most ${CLUB_LIMITS.openInvitations} open invitations. Withdraw some first.`,
  TOO_MANY_WATCHERS: 'Too many people are watching. Try again in a moment.',
  TOO_MANY_WATCH_LINKS: `A club can have at most ${WATCH_LIMITS.linksInClub} watch links at a time. End some first.`,
  TOO_MANY_BROADCASTS: `You can show at most ${WATCH_LIMITS.broadcastsOfAccount} games live in a day. Stop one first.`,
  TOO_MANY_PLAYERS: `A club can have at most ${CLUB_LIMITS.players} players, and this one is full.`,
  GAME_CHANGED: 'The game has moved on. Look at it again.',
  MOVE_REFUSED: 'The rules do not allow you that now.',
  SEAT_TAKEN: 'This link has been used. If that was you, open it in the same browser.',
  OPPONENT_LEFT: 'Your opponent is no longer in the club.',
  TOO_MANY_GAMES: `A member can host at most ${ONLINE_LIMITS.openEach} online games and invitations at a time. Finish or withdraw one first.`,
  TOO_MANY_MATCHES: `A club can have at most ${SYNC_LIMITS.matches} games, and this one is full.`,
  LAST_OWNER:
    'A club always needs an owner. First make somebody else an owner, or delete the club.',
  PLAYER_TAKEN: 'That player belongs to another member.',
  PLAYED_TOGETHER: 'These two have played in the same game, so they cannot be one person.',
  TOO_LARGE: 'That is too much text. Shorten it and try again.',
  LOCKED: (minutes: number): string =>
    `Too many wrong passwords. Try again in ${wait(minutes)}, or reset it with “Forgot password”.`,
  TOO_MANY_REQUESTS: (minutes: number): string => `Too many tries. Try again in ${wait(minutes)}.`,
  MAIL_UNAVAILABLE: 'The server cannot send mail just now. Try again later.',
  UNAVAILABLE: 'The server is not working just now. Try again later.',
};
