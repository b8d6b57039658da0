import { nameKey } from '../../../core/names.ts';
import { addEntrants } from '../../../tournaments/entries.ts';
import { BOUNDS, isIndividual } from '../../../tournaments/settings.ts';
import { withChanges } from '../../../tournaments/tournament.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import type { SheetGame } from '../game-sheet.ts';
import { isByeWord } from '../words.ts';
import { amendTarget, gameFor, type ImportJob, type ImportTeam } from './job.ts';
import { tidyList, writtenEntrant } from './listed-names.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { PlannedRow } from './row.ts';
import { acceptTeams, entrantOf, findTeams, lineupOf, refuseRow, teamKey } from './teams.ts';

/** With rotating partners and at a club night everybody enters alone, whatever the game. */
export function checkEntrantSize(
  row: PlannedRow,
  field: string,
  size: number,
  { shape }: SheetGame,
  isAlone: boolean,
): void {
  const { min, max } = isAlone ? { min: 1, max: 1 } : shape.players;
  if (size < min || size > max) row.fail(field, size === 0 ? 'missing' : 'sideSize', min, max);
}

function readEntrant(
  job: ImportJob,
  row: PlannedRow,
  view: TournamentView,
): ImportTeam | undefined {
  const written = writtenEntrant(job, row);
  if (written.players.length > 0 && written.players.every(isByeWord)) row.skipped = 'bye';
  if (row.skipped) return undefined;
  const isAlone = isIndividual(view.settings.format);
  checkEntrantSize(row, written.field, written.players.length, gameFor(job, row), isAlone);
  return findTeams(job, row, [written])?.[0];
}

export function* planEntrants(job: ImportJob): SlicedWork<void> {
  const view = job.target;
  if (!view) return;
  tidyList(job.rows, job.pairs.knows);
  const { personOf } = view.context;
  const present = new Set(view.entrants.map(({ players }) => teamKey(view, players)));
  const entered = new Set(view.entrants.flatMap(({ players }) => players.map(personOf)));
  const names = new Set(view.entrants.flatMap(({ name }) => (name ? nameKey(name) : [])));
  const coming = new Map<string, { row: PlannedRow; team: ImportTeam; seed: number }>();

  for (const [position, row] of job.rows.entries()) {
    yield position / job.rows.length;
    const seed = row.count('Seed', { min: 1, max: 9_999 }) ?? Number.MAX_SAFE_INTEGER;
    const team = readEntrant(job, row, view);
    if (!team) continue;
    const { name, players } = lineupOf(team);
    const key = teamKey(view, players);
    if (present.has(key)) row.skipped = 'known';
    else if (coming.has(key)) row.skipped = 'repeated';
    else if (players.some((id) => entered.has(personOf(id)))) refuseRow(row, 'enteredTwice');
    else if (name && names.has(nameKey(name))) row.fail('Team', 'sameTeamName');
    else if (present.size + coming.size >= BOUNDS.entrants.max) refuseRow(row, 'tooMany');
    if (!row.isSound) continue;
    coming.set(key, { row, team, seed });
    for (const id of players) entered.add(personOf(id));
    if (name) names.add(nameKey(name));
  }

  const bySeed = [...coming.values()].sort((a, b) => a.seed - b.seed);
  const teams = bySeed.map(({ team }) => team);
  const decision = addEntrants(view, teams.map(entrantOf));
  if (!decision.ok) {
    for (const { row } of bySeed) refuseRow(row, decision.code);
    return;
  }
  acceptTeams(job, teams);
  amendTarget(job, view.log, withChanges(view.log, decision.value, job.now));
}
