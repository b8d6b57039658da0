import type { Seconds } from '../../core/record.ts';

/** Who wrote a record on a server, as player ids. It is kept beside the record, not in it. */
export interface Authors {
  first: string;
  /** Who entered a match's result. */
  result?: string;
  /** Who made each later edit, by the time that its event shows. */
  edits?: Record<Seconds, string>;
}

export function isAuthor({ first, result, edits = {} }: Authors, player: string): boolean {
  return [first, result, ...Object.values(edits)].includes(player);
}
