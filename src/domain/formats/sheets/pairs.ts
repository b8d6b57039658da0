import { memoize } from 'es-toolkit';
import type { NamedLineup } from '../../tournaments/entrant-list.ts';
import { parseLineup } from './lineup.ts';
import { looksLikeList, pairsIn } from './pair-evidence.ts';
import { ANY_MARK, LINES, MARKS, type Mark, partsOf } from './pair-marks.ts';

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
  /** For each row of the file, the cells that hold its sides. */
  sides(): readonly string[][];
  /** Whether the club has somebody of this name. */
  knows(name: string): boolean;
  /** Nobody plays alone. */
  inTeams: boolean;
  answers: ReadonlyMap<string, boolean>;
}

/** What a text is: a whole cell, all that follows a team's name, or one part of a pair. */
type Within = 'cell' | 'team' | 'pair';

/** Takes a side apart into its players, and notes each way of writing it that the user can change. */
export class PairReader {
  private readonly asked = new Map<string, PairQuestion>();
  private readonly read = new Map<string, NamedLineup>();
  private pairs?: Map<string, boolean>;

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
    if (!ANY_MARK.test(text)) return [text];
    for (const mark of MARKS) {
      const parts = mark.pattern.test(text) ? partsOf(text, mark) : [];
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
    const isLikely =
      !knows(text) && (!mark.inNames || this.looksSeveral(mark, text, parts, within));
    const isDoubtful = mark.inNames === true && !knows(text) && within !== 'team';
    // Several questions for a mark, so that a file can have both "Aino, Ben" and "Smith, Ann", and
    // a cell that is certain neither hides a doubtful one nor shares its answer.
    const reading = knows(text) ? 'member' : isLikely ? 'several' : 'one';
    const key = `${mark.id} ${mark.inNames && isLikely && !isDoubtful ? 'team' : reading}`;
    const isSeveral = context.answers.get(key) ?? isLikely;
    if (!this.asked.has(key)) {
      this.asked.set(key, { key, example: text, parts, isSeveral, isDoubtful });
    }
    return isSeveral;
  }

  private looksSeveral({ id }: Mark, text: string, parts: string[], within: Within): boolean {
    const { sides, inTeams } = this.context;
    if (within === 'team' || (within === 'cell' && inTeams)) return true;
    this.pairs ??= pairsIn(sides(), this.knows);
    return this.pairs.get(text) ?? (looksLikeList(id, parts) || parts.every(this.knows));
  }
}
