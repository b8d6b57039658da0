import type { Player } from '../../../core/player.ts';
import { nextPosition, positioned } from '../../../core/record.ts';
import type { PlannedChange } from '../../../records/changes.ts';
import { appendToMatch, createMatch, mergeAll } from '../../../records/changes.ts';
import {
  type ImportCounts,
  type ImportEffects,
  importOf,
  inForce,
} from '../../../records/import-log.ts';
import type { ImportJob } from './job.ts';

function recordsIn(traces: ImportEffects): string[] {
  const { matches, held, players, heldPlayers, tournaments, heldTournaments } = traces;
  const people = matches.length + held.length + tournaments.length > 0 ? [] : players;
  return [matches, held, people, heldPlayers, tournaments, heldTournaments].flat();
}

/** A file that brings nothing is still a source of its rows, unless it is an earlier file again. */
function isNewSource({ imports }: ImportJob, traces: ImportEffects): boolean {
  const [held, earlier] = [new Set(recordsIn(traces)), inForce(imports).map(recordsIn)];
  return (
    earlier.some((ids) => ids.some((id) => held.has(id))) &&
    !earlier.some((ids) => ids.length === held.size && ids.every((id) => held.has(id)))
  );
}

/** All that an import writes, its own record too. None if it would make no difference. */
export function importChanges(
  job: ImportJob,
  counts: ImportCounts,
  traces: ImportEffects,
  writes: ImportWrites,
): PlannedChange[] {
  const { names, ids, k, start } = traces;
  const hasEffect =
    counts.imported + names.length + ids.length > 0 || k !== null || start !== undefined;
  if (!hasEffect && !isNewSource(job, traces)) return [];
  const { file, options, imports, now, newId } = job;
  const { players, matches, edits, tournaments, club } = writes;
  const imported = {
    type: 'imported',
    file,
    kind: options.layout.kind,
    ...counts,
    ...traces,
    ...(options.reading && { reading: options.reading }),
  } as const;
  // After every import that is here, since the latest answer about a name counts.
  const first = positioned(imported, nextPosition(imports.map(importOf)), now);
  return [
    ...mergeAll({
      player: players,
      club: club && [club],
      tournament: tournaments,
      import: [{ id: newId(), events: [first] }],
    }),
    ...matches.map(createMatch),
    ...edits.map(({ view, changes }) => appendToMatch(view.match, changes, now)),
  ];
}

export type ImportWrites = ImportJob['written'] & { players: Player[] };
