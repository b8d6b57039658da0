import { foldWith, type MatchView } from '../core/fold.ts';
import { type Player, withMergeTargets } from '../core/player.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Records } from '../formats/backup.ts';
import {
  type LinkProblem,
  makeFragment,
  parseFragment,
  SHARED_ROUTE,
} from '../formats/share-link.ts';
import { deflate } from '../platform/compression.ts';
import { href } from '../platform/paths.ts';
import { type MergeReport, previewMerge } from '../storage/merge-in.ts';
import { mergeFailure } from './backups.ts';
import { mergeRecords } from './merging.ts';
import { loadRules, rulesFor } from './rules.ts';
import { inTurn, refresh } from './saving.ts';

/** The games of a link. They are not in the store, and not stored, until the user saves them. */
export interface Received {
  records: Records;
  views: MatchView[];
  players: ReadonlyMap<string, Player>;
}

export type SaveProblem = ReturnType<typeof mergeFailure>;

const NAMING: readonly string[] = ['created', 'renamed', 'merged', 'separated'];

/** What one club has archived, deleted or seeded must not reach another through a shared game. */
function namesOnly({ id, events }: Player): Player {
  return { id, events: events.filter(({ type }) => NAMING.includes(type)) };
}

export async function makeLink(
  views: readonly MatchView[],
  known: ReadonlyMap<string, Player>,
): Promise<Result<string, 'tooLarge'>> {
  const ids = views.flatMap(({ setup }) => setup.sides.flat());
  const players = withMergeTargets(known, ids).map(namesOnly);
  const fragment = await makeFragment(
    { players, matches: views.map(({ match }) => match) },
    deflate,
  );
  return fragment.ok ? ok(`${location.origin}${href(SHARED_ROUTE)}#${fragment.value}`) : fragment;
}

export async function openLink(fragment: string): Promise<Result<Received, LinkProblem>> {
  await loadRules();
  const parsed = await parseFragment(fragment, deflate, rulesFor);
  if (!parsed.ok) return parsed;
  const records = parsed.value;
  return ok({
    records,
    views: records.matches.map((match) => foldWith(rulesFor, match)),
    players: new Map(records.players.map((player) => [player.id, player])),
  });
}

export function previewSave({ records }: Received): Promise<Result<MergeReport, SaveProblem>> {
  return inTurn(() => previewMerge(records.matches, rulesFor)).then(ok, (error: unknown) =>
    refuse(mergeFailure(error)),
  );
}

export async function saveReceived(
  { records }: Received,
  addToToday: boolean,
): Promise<Result<MergeReport, SaveProblem>> {
  try {
    const report = await inTurn(() =>
      mergeRecords({ ...records, unread: [] }, addToToday ? 'all' : 'none'),
    );
    await refresh(null);
    return ok(report);
  } catch (error) {
    return refuse(mergeFailure(error));
  }
}
