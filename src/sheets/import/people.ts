import { type Club, type Member, memberFrom } from '../../club/club.ts';
import { changeMember } from '../../club/directory.ts';
import { newPlayer } from '../../core/find-player.ts';
import { nameKey } from '../../core/names.ts';
import {
  type Player,
  type PlayerChange,
  personOf,
  playerIdFor,
  playerName,
  playerStatus,
} from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { appendEvents } from '../../core/record.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type ImportLog, rememberedNames, undoneIds } from '../import-log.ts';
import { NearNames } from './near-names.ts';
import type { ProblemCode } from './problems.ts';
import { readName } from './row.ts';

export interface Person {
  /** The id that a match names them by. */
  id: string;
  /** As the import leaves them. */
  member: Member;
  isNew: boolean;
  /** Whether their records have to be written. A new player is, once an accepted row names them. */
  changed: boolean;
}

/** A spelling in the file that is no member's name, and whose it might be. */
export interface Suggestion {
  key: string;
  name: string;
  candidates: Person[];
  /** Null while it stands for a player of its own. */
  chosen: Person | null;
  remembered: boolean;
}

export interface PeopleOptions {
  createPlayers: boolean;
  /** By a suggestion's key: the id of the candidate chosen, or '' for none of them. */
  choices: ReadonlyMap<string, string>;
}

type Found = Result<Person, ProblemCode>;

/** Finds who the names of a file stand for, and makes the players that are missing. */
export class People {
  readonly suggestions: Suggestion[] = [];
  /** Everybody that the file has named. */
  readonly named = new Set<Person>();
  private readonly records = new Map<string, Player>();
  private readonly byId = new Map<string, Person>();
  private readonly byName = new Map<string, Person[]>();
  /** The id that the file first gave with each name. A second id is a namesake's. */
  private readonly claims = new Map<string, string>();
  private readonly near = new NearNames<Person>();
  private readonly answers = new Map<string, Found>();
  private readonly spellings = new Map<string, Found>();
  private readonly remembered: ReadonlyMap<string, string>;
  private readonly undone: ReadonlySet<string>;

  constructor(
    private readonly club: Club,
    imports: readonly ImportLog[],
    private readonly options: PeopleOptions,
    private readonly now: Seconds,
  ) {
    this.remembered = rememberedNames(imports);
    this.undone = undoneIds(imports, 'players');
    for (const { records } of club.members) {
      for (const record of records) this.records.set(record.id, record);
    }
    for (const member of club.members.filter(isPresent)) {
      const person = this.personFor(member, member.id);
      const keys = new Set(member.records.map((record) => nameKey(playerName(record))));
      for (const key of keys) this.byName.set(key, [...(this.byName.get(key) ?? []), person]);
      this.near.add(member.name, person);
    }
  }

  knows(name: string): boolean {
    return this.byName.has(nameKey(name));
  }

  /** `id` comes with an export. `gone` is for a deleted player, whose name is free for another. */
  find(text: string, id = '', gone = false): Found {
    const question = `${id} ${text}`;
    let found = this.answers.get(question);
    if (!found) {
      const name = readName(text);
      found = name.ok ? this.identify(name.value, id, gone) : name;
      this.answers.set(question, found);
      if (found.ok) this.named.add(found.value);
    }
    return found;
  }

  /** Notes that an accepted row names them. */
  accept(person: Person): void {
    person.changed ||= person.isNew;
  }

  change(person: Person, change: PlayerChange): void {
    const records = changeMember(person.member, change, this.now);
    Object.assign(person, { member: { ...person.member, records }, changed: true });
  }

  private personFor(member: Member, id: string, isNew = false): Person {
    const person = this.byId.get(id) ?? { id, member, isNew, changed: false };
    this.byId.set(id, person);
    return person;
  }

  private isUndone(id: string): boolean {
    const record = this.records.get(id);
    return record !== undefined && this.undone.has(id) && playerStatus(record) === 'deleted';
  }

  private identify(name: string, id: string, gone: boolean): Found {
    const key = nameKey(name);
    const member = this.club.memberOf.get(id);
    const owner = this.byId.get(id)?.member ?? member;
    // An id counts only beside a name that its owner has had: the name may have been typed over.
    if (!id || (owner && !hasHadName(owner, key))) return this.spelt(name, key, '');
    if (member && !this.isUndone(id)) {
      return ok(this.personFor(member, personOf(this.records, id)?.id ?? id));
    }
    if (!gone && !this.claims.has(key)) this.claims.set(key, id);
    return this.claims.get(key) === id ? this.spelt(name, key, id) : this.create(name, id);
  }

  private spelt(name: string, key: string, id: string): Found {
    const found = this.spellings.get(key) ?? this.lookUp(name, key, id);
    this.spellings.set(key, found);
    return found;
  }

  private lookUp(name: string, key: string, id: string): Found {
    // A name that was merged away finds its person, unless somebody has it as their own.
    const all = this.byName.get(key) ?? [];
    const own = all.filter(({ member }) => nameKey(member.name) === key);
    const [match, namesake] = own.length > 0 ? own : all;
    if (match) return namesake ? refuse('namesakes') : ok(match);

    const former = this.club.memberOf.get(this.remembered.get(key) ?? '');
    const usual = former && isPresent(former) ? this.byId.get(former.id) : undefined;
    // An export has told its players apart already.
    const near = this.near.find(name).filter(({ isNew }) => !(id && isNew));
    const candidates = [...new Set(usual && !id ? [usual, ...near] : near)];
    const choice = this.options.choices.get(key) ?? usual?.id;
    const chosen = candidates.find((candidate) => candidate.id === choice) ?? null;
    if (candidates.length > 0) {
      this.suggestions.push({ key, name, candidates, chosen, remembered: chosen === usual });
    }
    if (chosen) return ok(chosen);

    const created = this.create(name, id || this.freeId(name));
    if (created.ok) {
      this.near.add(name, created.value);
      this.byName.set(key, [created.value]);
    }
    return created;
  }

  private freeId(name: string): string {
    for (let attempt = 0; ; attempt += 1) {
      const id = playerIdFor(name, attempt);
      const record = this.records.get(id);
      if (this.byId.has(id)) continue;
      if (!record || (this.isUndone(id) && playerName(record) === name)) return id;
    }
  }

  private create(name: string, id: string): Found {
    if (!this.options.createPlayers) return refuse('unknownPlayer');
    const undone = this.records.get(id);
    const record: Player = undone
      ? appendEvents(undone, [{ type: 'restored' }], this.now)
      : newPlayer(id, name, this.now);
    return ok(this.personFor(memberFrom(record), id, true));
  }
}

/** The demo's people are nobody's namesakes, and leave with the demo. */
function isPresent({ status, demo }: Member): boolean {
  return status !== 'deleted' && !demo;
}

function hasHadName({ records }: Member, key: string): boolean {
  return records.some(({ events }) =>
    events.some((event) => 'name' in event && nameKey(event.name) === key),
  );
}
