// What the app and the server agree on.

/** The name of the `<meta>` by which a page says that a server sent it. */
export const SERVER_META = 'fifty-server';

/** Its content: whether mails are sent, or printed where the server was started. */
export type MailDelivery = 'smtp' | 'print';

/** The `code` of each refusal, with its HTTP status. */
export const API_PROBLEMS = {
  BAD_REQUEST: 400,
  INVALID_NAME: 400,
  INVALID_EMAIL: 400,
  WEAK_PASSWORD: 400,
  PASSWORD_TOO_LONG: 400,
  INVALID_PASSWORD: 400,
  INVALID_TOKEN: 400,
  INVALID_SLUG: 400,
  INVALID_INVITATION: 400,
  INVALID_PLAYER: 400,
  INVALID_EMAIL_OR_PASSWORD: 401,
  UNAUTHORIZED: 401,
  INVALID_ORIGIN: 403,
  FORBIDDEN: 403,
  NOT_A_CLUB_CREATOR: 403,
  NOT_FOUND: 404,
  SLUG_TAKEN: 409,
  TOO_MANY_CLUBS: 409,
  TOO_MANY_INVITATIONS: 409,
  TOO_MANY_WATCH_LINKS: 409,
  TOO_MANY_BROADCASTS: 409,
  TOO_MANY_PLAYERS: 409,
  LAST_OWNER: 409,
  PLAYER_TAKEN: 409,
  PLAYED_TOGETHER: 409,
  GAME_CHANGED: 409,
  MOVE_REFUSED: 409,
  SEAT_TAKEN: 409,
  OPPONENT_LEFT: 409,
  TOO_MANY_GAMES: 409,
  TOO_MANY_MATCHES: 409,
  TOO_LARGE: 413,
  LOCKED: 429,
  TOO_MANY_REQUESTS: 429,
  TOO_MANY_WATCHERS: 429,
  MAIL_UNAVAILABLE: 503,
  UNAVAILABLE: 503,
} as const;

export type ApiProblem = keyof typeof API_PROBLEMS;

export const LOCKOUT = { failures: 5, minutes: 15 } as const;

export interface Account {
  id: string;
  name: string;
  email: string;
}
