import { computerSide } from '../core/computer.ts';
import { resolveIdentities } from '../core/identity.ts';
import type { Look } from '../core/look.ts';
import { numberNamesakes } from '../core/namesakes.ts';
import {
  isDemo,
  isGuest,
  lookOf,
  type Player,
  type PlayerStatus,
  playerName,
  playerStatus,
} from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import { type ClubSettings, type SettingsLog, settingsOf } from './settings.ts';
import { exists, inPlayOrder, type MatchSummary } from './summary.ts';

/** As much of a member as it takes to show them. */
export interface Person {
  id: string;
  name: string;
  /** Their number among those of the same name, if there are several. */
  namesake?: number;
  status: PlayerStatus;
  isGuest?: boolean;
  look: Look;
}

/** Whoever knows the people behind some player ids: a club, or a public page. */
export interface People {
  memberOf: ReadonlyMap<string, Person>;
}

/** A person, who after merges may have several player records. */
export interface Member extends Person {
  /** They are rated unseen: no rankings, directory or season lists them. */
  isGuest: boolean;
  demo: boolean;
  createdAt: Seconds;
  /** Their own record first. */
  records: Player[];
}

export interface Club {
  settings: ClubSettings;
  settingsLog: SettingsLog;
  members: Member[];
  /** By any of a member's player ids. An id is missing when its record could not be read. */
  memberOf: ReadonlyMap<string, Member>;
  /** Every match between people, deleted ones too, in the order in which they count. */
  matches: MatchSummary[];
  /** The games against the computer. They count nowhere, but still need their player's record. */
  practice: MatchSummary[];
}

export function memberFrom(player: Player): Member {
  return {
    id: player.id,
    name: playerName(player),
    status: playerStatus(player),
    look: lookOf(player),
    isGuest: isGuest(player),
    demo: isDemo(player),
    createdAt: player.events[0]?.at ?? 0,
    records: [player],
  };
}

/** Made only if they are asked for, which takes a merge or two players of one name. */
function* lineupsOf(matches: readonly MatchSummary[]): Generator<string[]> {
  // Not `flat()`, which is many times slower.
  for (const match of matches) if (exists(match)) yield ([] as string[]).concat(...match.sides);
}

export function buildClub(
  matches: readonly MatchSummary[],
  players: ReadonlyMap<string, Player>,
  settingsLog: SettingsLog,
): Club {
  const identities = resolveIdentities(players.values(), lineupsOf(matches));
  const people = [...players.values()].filter(({ id }) => identities.get(id) === id);
  const numbers = numberNamesakes(people);
  const members = people.map((person): Member => {
    const namesake = numbers.get(person.id);
    return { ...memberFrom(person), ...(namesake && { namesake }) };
  });
  const memberOf = new Map(members.map((member) => [member.id, member]));
  for (const player of players.values()) {
    const member = memberOf.get(identities.get(player.id) ?? '');
    if (!member || member.id === player.id) continue;
    member.records.push(player);
    member.createdAt = Math.min(member.createdAt, player.events[0]?.at ?? 0);
    memberOf.set(player.id, member);
  }
  const practice: MatchSummary[] = [];
  const betweenPeople: MatchSummary[] = [];
  for (const match of matches)
    (computerSide(match) === null ? betweenPeople : practice).push(match);
  return {
    settings: settingsOf(settingsLog),
    settingsLog,
    members,
    memberOf,
    matches: betweenPeople.sort(inPlayOrder),
    practice,
  };
}

/** The side that a member played on, or -1. */
export function sideOf({ sides }: MatchSummary, { records }: Member): number {
  return sides.findIndex((ids) => records.some(({ id }) => ids.includes(id)));
}

/** A member's own starting rating in a game, if one was set. */
export function seedOf({ records }: Member, game: string): number | null {
  for (const { events } of records) {
    const seeded = events.findLast((event) => event.type === 'seeded' && event.game === game);
    if (seeded?.type === 'seeded') return seeded.rating;
  }
  return null;
}

export function isDemoMatch({ memberOf }: Club, { sides }: MatchSummary): boolean {
  return sides.every((ids) => ids.every((id) => memberOf.get(id)?.demo));
}

export function hasDemo({ members }: Club): boolean {
  return members.some(({ demo, status }) => demo && status !== 'deleted');
}

export function isEmpty({ members, matches }: Club): boolean {
  return members.every(({ status }) => status === 'deleted') && !matches.some(exists);
}
