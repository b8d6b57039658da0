// Whether a row that resembles a stored match is that match, or a rematch.

import type { ImportSource } from '../../../records/import-sources.ts';
import type { MeetingKeys, UnclaimedMatch } from './meetings.ts';

/** `likely` and `unlikely` are questions to the user, with yes or no preselected. */
export type Similarity = 'same' | 'likely' | 'unlikely' | 'other';

/** The file at hand, and the place of one row in it. */
export interface InFile {
  name: string;
  rows: number;
  position: number;
  /** It stands where the match's own row stood. */
  isInPlace?: boolean;
}

/** What the file is to the earlier imports that hold one match. */
interface FileRelation {
  /** It is one of them again, perhaps with corrections and further rows. */
  copy: boolean;
  /** The same, on too few rows to be sure. */
  akin: boolean;
  /** It has a few rows of one of them and nothing else, or that one's only row. */
  excerpt: boolean;
  /** One of them was this match alone. */
  alone: boolean;
}

function kinshipOf(
  sources: readonly ImportSource[],
  { name, rows, position }: InFile,
): FileRelation {
  const copy = sources.some(
    ({ shared, size, file }) =>
      (shared > 1 && shared * 2 > size) || (shared === size && size === rows && file === name),
  );
  const covers = ({ shared, changed, size }: ImportSource): boolean =>
    shared + changed >= size && shared >= changed && (size > 1 || position === 0);
  return {
    copy,
    akin: copy || sources.some(covers),
    excerpt: sources.some(
      ({ shared, changed, size }) =>
        shared + changed >= rows && (size === 1 || changed * 2 <= size),
    ),
    alone: position === 0 && sources.some(({ size }) => size === 1),
  };
}

const asked = (likely: boolean): Similarity => (likely ? 'likely' : 'unlikely');

/** For a row that is, letter for letter, one that was imported before. */
export function similarityOfRepeat(
  { day, event, round }: Pick<MeetingKeys, 'day' | 'event' | 'round'>,
  sources: readonly ImportSource[],
  file: InFile,
): Similarity {
  const { copy, akin } = kinshipOf(sources, file);
  if (day || copy) return 'same';
  // Changed rows do not count here: in any new file, somebody has won with 50 again.
  const onlyRepeats = file.rows > 1 && sources.some(({ shared }) => shared >= file.rows);
  return asked(akin || onlyRepeats || Boolean(event && round) || sources.length === 0);
}

const clash = (a: string, b: string): boolean => a !== '' && b !== '' && a !== b;

/** For a row that differs in something. `sameDay`: its date, given or not, is the match's. */
export function similarityOfPair(
  row: MeetingKeys,
  { match, meeting: was, placed }: UnclaimedMatch,
  sources: readonly ImportSource[],
  file: InFile,
  sameDay: boolean,
): Similarity {
  const { copy, akin, excerpt, alone } = kinshipOf(sources, file);
  const dated = row.day !== '' && row.day === was.day;
  const inSlot = placed && row.round !== '' && row.round === was.round && row.table === was.table;
  const fixed = (inSlot || (row.time !== '' && row.time === was.time)) && row.event === was.event;
  const moved =
    row.day !== was.day ||
    (['time', 'round', 'table'] as const).some((part) => clash(row[part], was[part]));
  // A corrected row stays where it was. One at the end, for a match that was not, is a new row.
  const appended =
    !file.isInPlace &&
    sources.some(
      ({ shared, last }) =>
        shared > 1 && file.position > last.position && match.sequence < last.sequence,
    );

  if (row.result === was.result) {
    // A row that had no date may have been given one.
    if (moved) return copy || (akin && was.day === '') ? asked(!appended) : 'other';
    return copy || (dated && inSlot) ? 'same' : asked(dated || akin || inSlot);
  }
  if (moved) return copy && row.day === was.day && row.lineup === was.lineup ? 'unlikely' : 'other';
  const identified = fixed && (dated || row.event !== '');

  if (row.lineup === was.lineup) {
    if ((copy && inSlot) || (dated && fixed)) return 'same';
    if (akin) return asked(!appended);
    const inExcerpt = excerpt && !appended && sources.some(({ shared }) => shared > 1);
    if (dated) return asked(!clash(row.event, was.event) && (inSlot || alone || inExcerpt));
    if (identified) return asked(excerpt);
    const related = sameDay || sources.some((source) => source.file === file.name);
    return related && !clash(row.event, was.event) ? 'unlikely' : 'other';
  }
  if (copy && fixed && row.table !== '') return 'same';
  if (akin) return appended ? 'other' : 'likely';
  const unknownPlayers = row.people.filter((id) => !was.people.includes(id)).length;
  const mostlySame = unknownPlayers <= 1 && excerpt;
  return identified && row.table !== '' && (dated || mostlySame) ? asked(mostlySame) : 'other';
}
