import { type Club, type Member, memberFrom } from '../../../club/club.ts';
import { changeMember } from '../../../club/directory.ts';
import { ColourDealer } from '../../../core/colours.ts';
import { certainCandidate, type FindPlayer, playerFinder } from '../../../core/find-player.ts';
import { nameKey } from '../../../core/names.ts';
import type { Player, PlayerChange } from '../../../core/player.ts';
import { appendEvents, newRecord } from '../../../core/record.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import {
  type ImportEffects,
  inForce,
  rememberedNames,
  undoneIds,
} from '../../../records/import-log.ts';
import type { ImportContext } from './context.ts';
import { hasHadName, hasIdFromName, isMadeFrom } from './name-history.ts';
import { NearNames } from './near-names.ts';
import type { RowProblemCode } from './problems.ts';
import { readName } from './row.ts';

export interface ImportedPerson {
  /** The id that a match names them by. */
  id: string;
  /** What a choice names them by. A new player's id is another each time that a file is planned. */
  key: string;
  /** As the import leaves them. */
  member: Member;
  isNew: boolean;
  /** Whether their records have to be written. A new player is, once an accepted row names them. */
  changed: boolean;
}

/** Somebody in the file who may be one of several people. */
export interface Suggestion {
  key: string;
  name: string;
  candidates: ImportedPerson[];
  /** Null while it stands for a player of its own, or for nobody. */
  chosen: ImportedPerson | null;
  /** Several have this name, so its rows fail until the user says who is meant. */
  open: boolean;
  remembered: boolean;
}

export interface PlayerResolverOptions {
  createPlayers: boolean;
  /** By a suggestion's key: the key of the candidate chosen, or '' for none of them. */
  choices: ReadonlyMap<string, string>;
}

type FoundPlayer = Result<ImportedPerson, RowProblemCode>;

/** Finds who the names and ids of a file stand for, and makes the players that are missing. */
export class PlayerResolver {
  readonly suggestions: Suggestion[] = [];
  /** Everybody that the file has named. */
  readonly named = new Set<ImportedPerson>();
  private readonly byId = new Map<string, ImportedPerson>();
  /** By a name's key, or by `#` and an exported id. */
  private readonly resolved = new Map<string, FoundPlayer>();
  private readonly answers = new Map<string, FoundPlayer>();
  private readonly near = new NearNames<ImportedPerson>();
  private readonly colours: ColourDealer;
  private readonly finder: FindPlayer;
  private readonly remembered: ReadonlyMap<string, string>;
  /** Whom earlier imports took each exported id for. */
  private readonly rememberedIds: Map<string, string>;
  /** For each exported id, how often the file has it beside each name. */
  private readonly expected = new Map<string, Map<string, number>>();
  /** Who had each name, or id, in the rows that are here already. */
  private readonly recalled = new Map<string, string>();
  /** The people who are somebody in the file by id, and so nobody else in it. */
  private readonly taken = new Set<ImportedPerson | undefined>();
  /** The players that an undo took away, by id and by name. They come back in place of new ones. */
  private readonly undone = new Map<string, Member>();
  private readonly club: Club;

  constructor(
    private readonly context: ImportContext,
    private readonly options: PlayerResolverOptions,
  ) {
    const { club, imports } = context;
    this.club = club;
    this.remembered = rememberedNames(imports);
    this.rememberedIds = new Map(
      inForce(imports).flatMap(({ ids }) => ids.map(({ id, player }) => [id, player])),
    );
    const undone = undoneIds(imports, 'players');
    const present: Player[] = [];
    for (const member of club.members) {
      if (member.status === 'deleted' && undone.has(member.id)) {
        this.undone.set(`#${member.id}`, member).set(member.name, member);
      } else if (isPresent(member)) {
        present.push(...member.records);
        this.near.add(member.name, this.personFor(member));
      }
    }
    const known = new Map(present.map((record) => [record.id, record]));
    this.finder = playerFinder(known);
    this.colours = new ColourDealer(known);
  }

  knows(name: string): boolean {
    return this.resolved.has(nameKey(name)) || this.isMember(name);
  }

  /** Whether somebody had this name before the file came. */
  isMember(name: string): boolean {
    return this.finder(name).length > 0 || this.remembered.has(nameKey(name));
  }

  withId(id: string | undefined): ImportedPerson | undefined {
    const member = this.club.memberOf.get(id ?? '');
    const isUndone = member && !this.byId.has(member.id) && this.undone.has(`#${member.id}`);
    return member && !isUndone ? this.personFor(member) : undefined;
  }

  /** Whether an export brought them, now or before. */
  cameByExport({ id, isNew }: ImportedPerson): boolean {
    return isNew || this.rememberedIds.has(id);
  }

  /** Notes an exported id before anybody is looked up. `sure`: nobody has typed over the name. */
  expect(name: string, id: string, sure = false): void {
    const names = this.expected.get(id) ?? new Map<string, number>();
    this.expected.set(id, names.set(name, (names.get(name) ?? 0) + (sure ? 2 : 1)));
    this.taken.add(this.ownerOf(id));
  }

  /** Notes who sits in a stored match where its row has this name, or this id. */
  recall(name: string, id: string | undefined, player: string): void {
    if (!id) this.recalled.set(name, player);
    else if (this.withId(id) === this.withId(player)) this.recalled.set(`#${id}`, player);
  }

  /** `id` comes with an export. `gone` is for a deleted player, whose name is free for another. */
  find(text: string, id = '', gone = false): FoundPlayer {
    const question = `${id} ${text}`;
    let found = this.answers.get(question);
    if (!found) {
      const name = readName(text);
      if (!name.ok) found = name;
      else if (id && !this.isTypedOver(text, id)) found = this.byExport(name.value, id, gone);
      else found = this.byName(name.value, this.recalled.get(text));
      this.answers.set(question, found);
      if (found.ok) this.named.add(found.value);
    }
    return found;
  }

  /** Notes that an accepted row names them. */
  accept(person: ImportedPerson): void {
    person.changed ||= person.isNew;
  }

  change(person: ImportedPerson, change: PlayerChange): void {
    const records = changeMember(person.member, change, this.context.now);
    Object.assign(person, { member: { ...person.member, records }, changed: true });
    this.named.add(person);
  }

  /** The answers that later files should not have to ask for again. */
  traces(): Pick<ImportEffects, 'names' | 'ids'> {
    const isKept = (person: ImportedPerson): boolean => person.changed || !person.isNew;
    const asked = new Set(this.suggestions.map(({ key }) => key));
    return {
      names: this.suggestions.flatMap(({ key, name, chosen, remembered }) =>
        chosen && !remembered && isKept(chosen) && key[0] !== '#'
          ? { name, player: chosen.id }
          : [],
      ),
      ids: [...this.resolved].flatMap(([key, found]) => {
        const id = key.slice(1);
        if (!this.expected.has(id) || key[0] !== '#' || !found.ok || !isKept(found.value))
          return [];
        const isNews = found.value.isNew || asked.has(key);
        return isNews && this.rememberedIds.get(id) !== found.value.id
          ? { id, player: found.value.id }
          : [];
      }),
    };
  }

  private personFor(member: Member, key = member.id, isNew = false): ImportedPerson {
    const { id } = member;
    const person = this.byId.get(id) ?? { id, key, member, isNew, changed: false };
    this.byId.set(id, person);
    return person;
  }

  private ownerOf(id: string): ImportedPerson | undefined {
    return this.withId(this.rememberedIds.get(id)) ?? this.withId(id);
  }

  /** A name that the id's owner never had is a rename only if the file keeps to it. */
  private isTypedOver(text: string, id: string): boolean {
    const owner = this.ownerOf(id);
    if (owner && hasHadName(owner.member, nameKey(text))) return false;
    const names = [...(this.expected.get(id) ?? [])].sort(([, a], [, b]) => b - a);
    const [usual = text, count = 0] = names[0] ?? [];
    if (nameKey(usual) !== nameKey(text)) return true;
    return (
      owner !== undefined && (count < 2 || names.some(([name]) => this.isOwnName(owner, name)))
    );
  }

  private isOwnName({ member }: ImportedPerson, name: string): boolean {
    return hasHadName(member, nameKey(name));
  }

  private bearers(name: string): ImportedPerson[] {
    return this.finder(name).flatMap(({ player }) => this.withId(player.id) ?? []);
  }

  private byExport(name: string, id: string, gone: boolean): FoundPlayer {
    const key = `#${id}`;
    const known = this.resolved.get(key);
    if (known) return known;
    const owner = this.ownerOf(id);
    const isProof =
      this.rememberedIds.has(id) || this.recalled.has(key) || !hasIdFromName(owner?.member, id);
    if (owner && isProof && this.isOwnName(owner, name)) return this.remember(key, ok(owner));

    // An export has told its own players apart, and a name never decides alone between two phones.
    const isFree = (person: ImportedPerson): boolean => !person.isNew && !this.taken.has(person);
    const bearers = gone ? [] : this.bearers(name).filter(isFree);
    const near = gone ? [] : this.near.find(name).filter(isFree);
    const likeliest = owner ?? (bearers.length === 1 ? bearers[0] : undefined);
    const found = this.suggest(key, name, [owner, ...bearers, ...near], likeliest, {
      open: !owner && bearers.length > 1,
      remembered: false,
    });
    if (found?.ok) this.taken.add(found.value);
    return this.remember(key, found ?? this.create(key, name, owner ? '' : id));
  }

  private byName(name: string, recalledId: string | undefined): FoundPlayer {
    const key = nameKey(name);
    const known = this.resolved.get(key);
    if (known) return known;
    const present = (id: string | undefined): ImportedPerson | undefined => {
      const person = this.withId(id);
      return person && isPresent(person.member) ? person : undefined;
    };
    const [bearers, usual] = [this.bearers(name), present(this.remembered.get(key))];
    const certain = this.withId(certainCandidate(this.finder(name))?.id);
    // A newer copy of an old file still has the names of that time.
    const seated = present(recalledId);
    const recalled = seated && this.isOwnName(seated, name) ? seated : undefined;
    if (certain && (recalled ?? certain) === certain) return this.remember(key, ok(certain));

    const likeliest = recalled ?? usual ?? (bearers.length === 1 ? bearers[0] : undefined);
    const candidates = [recalled, usual, ...bearers, ...this.near.find(name)];
    const found = this.suggest(key, name, candidates, likeliest, {
      open: !likeliest && bearers.length > 1,
      remembered: usual !== undefined && usual === likeliest,
    });
    return this.remember(key, found ?? this.create(key, name, ''));
  }

  private remember(key: string, found: FoundPlayer): FoundPlayer {
    this.resolved.set(key, found);
    return found;
  }

  /** Undefined for somebody new. */
  private suggest(
    key: string,
    name: string,
    people: readonly (ImportedPerson | undefined)[],
    likeliest: ImportedPerson | undefined,
    how: Pick<Suggestion, 'open' | 'remembered'>,
  ): FoundPlayer | undefined {
    const candidates = [...new Set(people)].filter((person) => person !== undefined);
    if (candidates.length === 0) return undefined;
    const choice = this.options.choices.get(key);
    const chosen = candidates.find((one) => one.key === (choice ?? likeliest?.key)) ?? null;
    const open = how.open && choice === undefined;
    const remembered = how.remembered && chosen === likeliest;
    this.suggestions.push({ key, name, candidates, chosen, open, remembered });
    return chosen ? ok(chosen) : open ? refuse('namesakes') : undefined;
  }

  private create(key: string, name: string, id: string): FoundPlayer {
    if (!this.options.createPlayers) return refuse('unknownPlayer');
    const { now, newId } = this.context;
    const undone = this.undone.get(id ? `#${id}` : name);
    const [former] = undone && !this.byId.has(undone.id) ? undone.records : [];
    const isFree = id !== '' && !this.byId.has(id) && !this.club.memberOf.has(id);
    const fromName = isFree && isMadeFrom(name, id);
    const record: Player = former
      ? appendEvents(former, [{ type: 'restored' }], now)
      : this.colours.deal(
          newRecord(
            isFree ? id : newId(),
            { type: 'created', name, ...(fromName && { idFromName: true }) },
            now,
          ),
        );
    const person = this.personFor(memberFrom(record), `+${key}`, true);
    this.near.add(name, person);
    return ok(person);
  }
}

/** The demo's people are nobody's namesakes, and leave with the demo. */
function isPresent({ status, demo }: Member): boolean {
  return status !== 'deleted' && !demo;
}
