// Who may make which change. A new permission is a row in `LOWEST_ROLE`, and a line in `NEEDS`
// that says which events need it.

import { CORRECTION_WINDOW } from '../club/revisions.ts';
import { eventKey } from '../core/log-content.ts';
import { logsOf, type Match, type MatchEvent, setupOf } from '../core/match.ts';
import { nameKey } from '../core/names.ts';
import { isDealt, type Player, type PlayerEvent, playerName } from '../core/player.ts';
import type { LogRecord, Positioned, Seconds } from '../core/record.ts';
import { isNight, isNightRoutine } from '../tournaments/night/routine.ts';
import type { Append, Merge, RecordChange } from './changes.ts';
import type { KindName, RecordOf } from './kinds.ts';

/** Each may do all that those before it may. */
const ROLES = ['visitor', 'courtCard', 'member', 'organiser', 'owner'] as const;

type Role = (typeof ROLES)[number];

const LOWEST_ROLE = {
  /** Start, score or record a match. */
  score: 'courtCard',
  /** Add a new player. In a club on a server, a phone below an organiser's makes them a guest. */
  addGuest: 'courtCard',
  /** Change a result that one entered or played in, within five minutes. */
  correctOwnResult: 'courtCard',
  /** Delete, restore or choose a version of such a result or of a match in play. See `clubActor`. */
  settleOwnMatch: 'organiser',
  /** Rename one's own player, or change their avatar. */
  editOwnProfile: 'member',
  /** Throw, delete or reassign a practice attempt. */
  practise: 'member',
  /** Change any other result, or choose between the versions of a match. */
  changeResult: 'organiser',
  /** Archive or reinstate a player, make them a member or a guest, or change their avatar or spelling. */
  tidyPlayers: 'organiser',
  /** Rename, merge or separate players, or set a starting rating. */
  changePlayers: 'organiser',
  /** Begin a club night, say who is there, draw its rounds and end it. */
  runClubNight: 'member',
  runTournaments: 'organiser',
  /** Add an import, or a player who has a history elsewhere. */
  importRecords: 'organiser',
  /** Undo an import, or add to its log. */
  changeImports: 'organiser',
  deleteResult: 'organiser',
  /** Delete or restore any other record, or erase any. */
  deleteRecords: 'organiser',
  changeSettings: 'organiser',
  /** No record holds these: the PIN, "Keep club records", going on without a damaged record. */
  manageDevice: 'organiser',
} as const satisfies Record<string, Role>;

export type Permission = keyof typeof LOWEST_ROLE;

export interface Actor {
  role: Role;
  /** What `enteredBy` holds for the results that they enter. */
  id: string;
  /** The player ids that stand for them. */
  players?: readonly string[];
  /** All that a court card may score. */
  fixtures?: readonly { tournament: string; id: string }[];
  /** Permissions beyond their role's. */
  granted?: readonly Permission[];
}

export interface ChangeContext<K extends KindName = KindName> {
  /** As it stands. Undefined if the change makes it. */
  record: RecordOf<K> | undefined;
  /** Null unless the record is a match that has ended. */
  result: { enteredBy: string; at: Seconds } | null;
  now: Seconds;
}

function isDeletion({ type }: { type: string }): boolean {
  return type === 'deleted' || type === 'restored';
}

function newEvents<Event extends Positioned>(
  incoming: LogRecord<Event>,
  known: LogRecord<Event> | undefined,
): Event[] {
  const ids = new Set(known?.events.map(({ id }) => id));
  return incoming.events.filter(({ id }) => !ids.has(id));
}

/** Of each incoming version, what follows the point at which it leaves every known one. */
export function newMatchEvents(
  change: Append | Merge<'match'>,
  known?: Match,
): readonly MatchEvent[] {
  if (change.type === 'append') return change.events;
  if (!known) return logsOf(change.record).flat();
  const knownLogs = logsOf(known).map((log) => log.map(eventKey));
  return logsOf(change.record).flatMap((log) => {
    const keys = log.map(eventKey);
    const forks = knownLogs.map((other) => keys.findIndex((key, at) => key !== other[at]));
    return forks.includes(-1) ? [] : log.slice(Math.max(...forks));
  });
}

function isOwnRecentResult(actor: Actor, { record, result, now }: ChangeContext<'match'>): boolean {
  if (!record || !result || now - result.at > CORRECTION_WINDOW) return false;
  const players = setupOf(record).sides.flat();
  return result.enteredBy === actor.id || players.some((id) => actor.players?.includes(id));
}

function playerEventNeeds(event: PlayerEvent, known: Player | undefined, actor: Actor): Permission {
  const isProfile = event.type === 'styled' || event.type === 'renamed';
  if (known && isProfile && actor.players?.includes(known.id)) return 'editOwnProfile';
  if (event.type === 'styled') {
    const isRoutine = isDealt(event) && !event.look.emoji && !event.look.photo;
    return known && !isRoutine ? 'tidyPlayers' : 'addGuest';
  }
  if (!known) return event.type === 'created' ? 'addGuest' : 'importRecords';
  if (isDeletion(event)) return 'deleteRecords';
  const isSpelling = 'name' in event && nameKey(event.name) === nameKey(playerName(known));
  const isListing = ['archived', 'reinstated', 'madeMember', 'madeGuest'].includes(event.type);
  return isSpelling || isListing ? 'tidyPlayers' : 'changePlayers';
}

type Needs<K extends KindName> = (
  change: K extends 'match' ? Append | Merge<K> : Merge<K>,
  context: ChangeContext<K>,
  actor: Actor,
) => Permission[];

/** For each kind of record, the permission that each new event of a change needs. */
const NEEDS: { [K in KindName]: Needs<K> } = {
  match: (change, context, actor) =>
    newMatchEvents(change, context.record).map((event) => {
      if (!context.record) return 'score';
      const isOwn = isOwnRecentResult(actor, context);
      const isChoice = event.type === 'chosen' || event.type === 'rejected';
      if ((isChoice || isDeletion(event)) && (isOwn || !context.result)) return 'settleOwnMatch';
      if (isDeletion(event)) return 'deleteResult';
      if (!context.result) return 'score';
      return isOwn ? 'correctOwnResult' : 'changeResult';
    }),
  player: (change, { record }, actor) =>
    newEvents(change.record, record).map((event) => playerEventNeeds(event, record, actor)),
  tournament: (change, { record }) => {
    const atNight = isNight(record ?? change.record);
    return newEvents(change.record, record).map((event) => {
      if (record && isDeletion(event)) return 'deleteRecords';
      return atNight && isNightRoutine(event, record) ? 'runClubNight' : 'runTournaments';
    });
  },
  import: (change, { record }) =>
    newEvents(change.record, record).map(() => (record ? 'changeImports' : 'importRecords')),
  club: (change, { record }) => newEvents(change.record, record).map(() => 'changeSettings'),
  practice: (change, { record }) => newEvents(change.record, record).map(() => 'practise'),
};

/** Whether the match is for one of the actor's fixtures, both before the change and after it. */
export function isOnOwnCourt(
  actor: Actor,
  change: Append | Merge<'match'>,
  known?: Match,
): boolean {
  const added = newMatchEvents(change, known).flatMap((event) =>
    event.type === 'started' || (event.type === 'amended' && event.setup.fixture)
      ? [event.setup.fixture]
      : [],
  );
  const named = known ? [setupOf(known).fixture, ...added] : added;
  return (
    named.length > 0 &&
    named.every((fixture) =>
      actor.fixtures?.some(
        (own) => own.tournament === fixture?.tournament && own.id === fixture.id,
      ),
    )
  );
}

export function hasPermission({ role, granted }: Actor, permission: Permission): boolean {
  const isInRole = ROLES.indexOf(role) >= ROLES.indexOf(LOWEST_ROLE[permission]);
  return isInRole || granted?.includes(permission) === true;
}

/** Whether the actor may make the change. One that adds nothing needs no permission. */
export function can(actor: Actor, change: RecordChange, context: ChangeContext): boolean {
  if (change.type === 'erase') return hasPermission(actor, 'deleteRecords');
  if (actor.role === 'courtCard' && change.kind === 'match') {
    if (!isOnOwnCourt(actor, change, context.record as Match | undefined)) return false;
  }
  const needs = NEEDS[change.kind] as Needs<KindName>;
  return needs(change, context, actor).every((permission) => hasPermission(actor, permission));
}
