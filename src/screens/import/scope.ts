import type { SheetGame } from '../../domain/formats/sheets/game-sheet.ts';
import type { ImportOptions } from '../../domain/formats/sheets/import/job.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import type { Layout } from '../../domain/formats/sheets/layouts.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type { OpenedSheet, Source } from '../../store/sheets/sheet-files.ts';

export interface SheetsProps {
  club: ClubWithTournaments;
  games: readonly SheetGame[];
}

/** A file that is open for preview. */
export interface Draft extends SheetsProps {
  layouts: readonly Layout[];
  source: Source;
  sheet: OpenedSheet;
  /** Null until the kind of file is known. */
  options: ImportOptions | null;
  plan: ImportPlan | undefined;
  choose(changes: Partial<ImportOptions>): void;
  reread(changes: Partial<Source>): void;
}

export interface DraftProps {
  draft: Draft;
}
