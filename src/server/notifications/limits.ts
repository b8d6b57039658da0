import type { NotificationKind } from '../../domain/records/sync/notifications.ts';

export const [MINUTE, HOUR, DAY] = [60, 3_600, 86_400];

export const KEPT_SECONDS = 30 * DAY;

export const CALL_SECONDS = 12 * HOUR;

/** How long before its time a league's match is called. */
export const LEAGUE_CALL_AHEAD = 15 * MINUTE;

/** More changed results than this at once make one notification. */
export const RESULTS_LISTED = 3;

/** By the member's clock. Before it, nobody hears of tomorrow's event, or of a draw that was made ahead. */
export const MORNING_HOUR = 8;

/** `apart`: between two mails of a kind to one member. `fresh`: how long a mail is worth sending. */
export const MAIL_SECONDS: Record<NotificationKind, { apart: number; fresh: number }> = {
  called: { apart: 2 * MINUTE, fresh: 15 * MINUTE },
  changed: { apart: 30 * MINUTE, fresh: DAY },
  held: { apart: 30 * MINUTE, fresh: DAY },
  tomorrow: { apart: 30 * MINUTE, fresh: DAY },
};

export const UNSUBSCRIBE_SECONDS = 365 * DAY;
