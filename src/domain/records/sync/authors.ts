import type { Activity } from '../../club/activity.ts';
import { NO_SETTINGS } from '../../club/settings.ts';
import type { Seconds } from '../../core/record.ts';

/** A device that has scored a match in play. */
export interface Scorer {
  by: string;
  device: string;
  /** When it began to, on the server's clock. */
  at: Seconds;
}

/** A program that names no device stands for all of its author's. */
export function isScorer(scorer: Scorer, author: string, device = ''): boolean {
  return scorer.by === author && (!device || !scorer.device || scorer.device === device);
}

/** Who wrote a record on a server, as player ids. It is kept beside the record, not in it. */
export interface Authors {
  first: string;
  /** Who entered a match's result. */
  result?: string;
  /** Who made each edit, by the time that its event shows. */
  edits?: Record<Seconds, string>;
  /** Each took the match over from the one before, and the last is its scorer. */
  scorers?: Scorer[];
}

export function isAuthor({ first, result, edits = {} }: Authors, player: string): boolean {
  return [first, result, ...Object.values(edits)].includes(player);
}

function keyBehind(activity: Activity): string {
  if (activity.kind === 'setting') return `club:${NO_SETTINGS.id}`;
  return 'match' in activity ? `match:${activity.match.id}` : `${activity.kind}:${activity.id}`;
}

/** Undefined for what has not reached the server. `all` is by the key of the record. */
export function authorOf(
  activity: Activity,
  all: ReadonlyMap<string, Authors>,
): string | undefined {
  const authors = all.get(keyBehind(activity));
  if (activity.kind === 'result') return authors?.result;
  const isMaking = activity.kind === 'player' && activity.event.type === 'created';
  return isMaking ? authors?.first : authors?.edits?.[activity.at];
}
