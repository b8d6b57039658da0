import type { MatchDisplay } from './match-display.ts';

/** A game's faults, penalties and the like, each with the id of its entry. */
export function incidentsOf({ view, ui, sides }: MatchDisplay): { id: number; words: string }[] {
  return view.steps
    .filter((step) => !step.struck && ui.tags(step).some(({ incident }) => incident))
    .map((step) => ({ id: step.id, words: ui.describe(step, sides) }));
}
