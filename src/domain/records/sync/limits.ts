export const SYNC_LIMITS = {
  /** Of changes in one request: little enough to get through on a weak signal. */
  partBytes: 250_000,
  changeBytes: 64_000_000,
  pushes: 500,
  wanted: 200,
  /** In one version of a match, Undo and Redo included. */
  events: 20_000,
  versions: 20,
  /** Entries that are played to check what is new in one version. */
  stepsChecked: 50_000,
  players: 5_000,
  matches: 200_000,
  heldForMember: 2_000,
} as const;

/** Of server-sent events. A venue's phones can all be behind one address. */
export const STREAMS = { heartbeatSeconds: 15, inProcess: 20_000, fromAddress: 2_000 } as const;

export const WATCH_LIMITS = {
  linkDays: 7,
  linksInClub: 2_000,
  broadcastHours: 24,
  broadcastsOfAccount: 20,
  broadcastBytes: 1_000_000,
  liveGames: 24,
  /** A game that has been quiet for longer is not listed as live. */
  liveMinutes: 60,
} as const;
