/** Each is absent from a tournament that has never had it, and null once it has been cleared. */
export interface DeskSettings {
  /** A freed court gets the next match that can be played. Otherwise the draw gives the courts. */
  callCourts?: boolean;
  /** The least rest between an entrant's matches, where matches are called. */
  restMinutes?: number | null;
  /** HH:MM. Without it there is no timetable. */
  startTime?: string | null;
  /** Null for the game's own estimate. */
  matchMinutes?: number | null;
  /** Where its times hold, such as `Europe/Helsinki`. */
  timeZone?: string;
}

export const DESK_BOUNDS = {
  matchMinutes: { min: 1, max: 600 },
  restMinutes: { min: 0, max: 120 },
} as const;

export const MINUTE = 60;

/** The last time that a match was called to a court. */
export interface Call {
  court: number;
  /** The index of its event in the log. */
  order: number;
  /** False once it has been taken back. */
  stands: boolean;
}
