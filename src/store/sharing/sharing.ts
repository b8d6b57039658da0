import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import type { Player } from '../../domain/core/player.ts';
import { ok, type Result } from '../../domain/core/result.ts';
import {
  type LinkProblem,
  makeFragment,
  parseFragment,
  SHARED_ROUTE,
} from '../../domain/formats/share-link.ts';
import type { Records } from '../../domain/records/kinds.ts';
import { linkContents } from '../../domain/records/link-contents.ts';
import { deflate } from '../../platform/compression.ts';
import { rootHref } from '../../platform/paths.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { now } from '../clock-and-ids.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commitOrFail } from '../saving/commit.ts';

/** The games of a link. They are not in the store, and not stored, until the user saves them. */
export interface Received {
  records: Records;
  views: MatchView[];
  players: ReadonlyMap<string, Player>;
}

export async function makeLink(
  views: readonly MatchView[],
  known: ReadonlyMap<string, Player>,
): Promise<Result<string, 'tooLarge'>> {
  const fragment = await makeFragment(linkContents(views, known), deflate);
  return fragment.ok
    ? ok(`${location.origin}${rootHref(SHARED_ROUTE)}#${fragment.value}`)
    : fragment;
}

export async function openLink(fragment: string): Promise<Result<Received, LinkProblem>> {
  await loadRules();
  const parsed = await parseFragment(fragment, deflate, rulesFor);
  if (!parsed.ok) return parsed;
  const records = parsed.value;
  return ok({
    records,
    views: records.match.map((match) => foldWith(rulesFor, match)),
    players: new Map(records.player.map((player) => [player.id, player])),
  });
}

/** `changes` are those planned for the link's records. */
export function saveLink(
  changes: readonly Change[],
  addToToday: boolean,
  isCurrent?: () => boolean,
): Promise<Result<null, WriteProblem>> {
  const filed: Change = { type: 'filed', joinToday: addToToday ? 'all' : 'none', at: now() };
  return commitOrFail([...changes, filed], undefined, isCurrent);
}
