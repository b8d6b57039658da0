import { memoize } from 'es-toolkit';
import { nameKey } from '../../core/names.ts';
import type { NamedLineup } from '../../tournaments/entrant-list.ts';
import { parseLineup } from './lineup.ts';

interface Mark {
  id: string;
  pattern: RegExp;
  /** It is as usual inside one name, so it takes more than the mark to make a pair. */
  inNames?: true;
}

/** In the order in which they part a cell. "Ja" and "Et" with a capital can be names. */
const MARKS: readonly Mark[] = [
  { id: '&', pattern: /[&＆]/ },
  { id: '/', pattern: /(?<!<)[/／](?!>)/ },
  { id: '+', pattern: /[+＋]/ },
  { id: 'and', pattern: /\s(?:[Aa]nd|ja|et|und|AND|JA|ET|UND|と)\s/ },
  { id: ',', pattern: /[,，]/, inNames: true },
  { id: '・', pattern: /[・･]/, inNames: true },
  // Between kanji or katakana. Next to hiragana it is as likely to be part of a name.
  { id: 'to', pattern: /(?<=[^ぁ-ゖ])と(?=[^ぁ-ゖ])/ },
  { id: 'と', pattern: /(?<=..)と(?=..)/, inNames: true },
];
/** These never stand in a name. */
const LINES: Mark = { id: ';', pattern: /[;、\t\r\n]/ };
const ANY_MARK = /[&＆/／+＋,，・･と:：;、"\t\r\n]|\s(?:and|ja|et|und)\s/i;

/** Whether the cells that are written like `example` are one person or several. */
export interface PairQuestion {
  key: string;
  example: string;
  parts: string[];
  /** The user's answer, or else the likelier. */
  isSeveral: boolean;
  /** A mark that one name may well have. */
  isDoubtful: boolean;
}

export interface PairContext {
  /** Every cell of the file that holds a side. */
  cells(): Iterable<string>;
  /** Whether the club has somebody of this name. */
  knows(name: string): boolean;
  /** Nobody plays alone. */
  inTeams: boolean;
  answers: ReadonlyMap<string, boolean>;
}

/** What a text is: a whole cell, all that follows a team's name, or one part of a pair. */
type Within = 'cell' | 'team' | 'pair';

function partsOf(text: string, { pattern }: Mark): string[] {
  return text.split(pattern).flatMap((part) => part.trim() || []);
}

/** What the whole file says about its names. */
interface Evidence {
  alone: Set<string>;
  /** Those that stand before a doubtful mark, and those that stand after one. */
  before: Set<string>;
  after: Set<string>;
  /** Of the sides without a doubtful mark, most have several players. */
  mostlyTeams: boolean;
}

function evidenceIn(cells: Iterable<string>): Evidence {
  const [alone, before, after] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [plain, doubtful] = [MARKS.filter((m) => !m.inNames), MARKS.filter((m) => m.inNames)];
  let lead = 0;
  for (const cell of new Set(cells)) {
    const pieces = plain.reduce((all, mark) => all.flatMap((one) => partsOf(one, mark)), [cell]);
    let isClear = pieces.length > 0;
    for (const piece of pieces) {
      const mark = doubtful.find((one) => partsOf(piece, one).length > 1);
      const [first = '', ...rest] = (mark ? partsOf(piece, mark) : [piece]).map(nameKey);
      (mark ? before : alone).add(first);
      for (const name of rest) after.add(name);
      isClear &&= !mark;
    }
    if (isClear) lead += pieces.length > 1 ? 1 : -1;
  }
  return { alone, before, after, mostlyTeams: lead > 0 };
}

/** Takes a side apart into its players, and notes each way of writing it that the user can change. */
export class PairReader {
  private readonly asked = new Map<string, PairQuestion>();
  private readonly read = new Map<string, NamedLineup>();
  private evidence?: Evidence;

  readonly knows: PairContext['knows'];

  constructor(private readonly context: PairContext) {
    this.knows = memoize(context.knows);
  }

  get questions(): PairQuestion[] {
    return [...this.asked.values()];
  }

  lineup(text: string): NamedLineup {
    if (!ANY_MARK.test(text)) return { name: null, players: text ? [text] : [] };
    const lineup = this.read.get(text) ?? this.parse(text);
    this.read.set(text, lineup);
    return lineup;
  }

  private split(text: string, within: Within): string[] {
    for (const mark of MARKS) {
      const parts = partsOf(text, mark);
      if (parts.length < 2) continue;
      if (!this.isSeveral(mark, text, parts, within)) break;
      // "Owls: Aino, Ben & Cai" is a list, where "Owls: Li, Aino & Yu, Ben" is a pair.
      const isList = within === 'team' && !parts.at(-1)?.includes(',');
      return parts.flatMap((part) => this.split(part, isList ? 'team' : 'pair'));
    }
    // "Aino &" has lost its partner, and is not somebody else for that.
    return this.knows(text) ? [text] : partsOf(text.replace(/^[&/]|[&/]$/g, '\n'), LINES);
  }

  private parse(text: string): NamedLineup {
    // Quotation marks say where each name ends.
    if (/(^|[&/+:;、] *)"/.test(text)) return parseLineup(text);
    const colon = this.knows(text) ? -1 : Math.max(text.lastIndexOf(':'), text.lastIndexOf('：'));
    const [name, rest] = [text.slice(0, Math.max(colon, 0)).trim(), text.slice(colon + 1)];
    const lines = partsOf(rest, LINES);
    const within = lines.length > 1 ? 'pair' : name ? 'team' : 'cell';
    const players = lines.flatMap((line) => this.split(line, within));
    return players.length > 0
      ? { name: name || null, players }
      : { name: null, players: name ? [name] : [] };
  }

  private isSeveral(mark: Mark, text: string, parts: string[], within: Within): boolean {
    const { knows, context } = this;
    const isLikely = !knows(text) && (!mark.inNames || this.looksSeveral(mark, parts, within));
    // Two questions for a mark, so that a file can have both "Aino, Ben" and "Smith, Ann".
    const key = `${mark.id} ${isLikely ? 'several' : 'one'}`;
    const isSeveral = context.answers.get(key) ?? isLikely;
    if (!this.asked.has(key)) {
      const isDoubtful = mark.inNames === true && !knows(text) && within !== 'team';
      this.asked.set(key, { key, example: text, parts, isSeveral, isDoubtful });
    }
    return isSeveral;
  }

  private looksSeveral({ id }: Mark, parts: string[], within: Within): boolean {
    const { cells, inTeams } = this.context;
    if (within === 'team' || (within === 'cell' && inTeams)) return true;
    if (parts.every((part) => part.includes(' '))) return true;
    if (id === ',' && parts.length > 2) return true;
    this.evidence ??= evidenceIn(cells());
    const { alone, before, after, mostlyTeams } = this.evidence;
    // A surname always comes first. A partner turns up on either side of the mark.
    const changesPlaces = (part: string): boolean =>
      before.has(nameKey(part)) && after.has(nameKey(part));
    return (
      parts.every((part) => this.knows(part) || alone.has(nameKey(part))) ||
      parts.some(changesPlaces) ||
      (mostlyTeams && within === 'cell')
    );
  }
}
