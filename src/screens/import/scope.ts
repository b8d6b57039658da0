import type { SheetGame } from '../../domain/formats/sheets/game-sheet.ts';
import type { ImportChoices, ImportOptions } from '../../domain/formats/sheets/import/options.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import type { SheetLayout } from '../../domain/formats/sheets/sheet-layout.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type { OpenedSheet, SheetSource } from '../../store/sheets/sheet-files.ts';

export interface SheetsProps {
  club: ClubWithTournaments;
  games: readonly SheetGame[];
}

/** A file that is open for preview. */
export interface ImportDraft extends SheetsProps {
  layouts: readonly SheetLayout[];
  source: SheetSource;
  sheet: OpenedSheet;
  /** Null until the kind of file is known. */
  options: ImportOptions | null;
  plan: ImportPlan | undefined;
  choose(changes: Partial<ImportChoices>): void;
  reread(changes: Partial<SheetSource>): void;
}

export interface DraftProps {
  draft: ImportDraft;
}

export interface OptionsProps extends DraftProps {
  options: ImportOptions;
}
