import { admits } from './admits.ts';
import { entryFor } from './decide.ts';
import type { MolkkyCommand, MolkkyEntry } from './entries.ts';
import { evolve } from './evolve.ts';
import type { MolkkyState, MolkkyStep } from './state.ts';

/** An entry with the positions around it, whether it was played or is only being considered. */
export type Move = Pick<MolkkyStep, 'entry' | 'before' | 'after'>;

/** Null if the entry could not count. */
export function moveOf(before: MolkkyState, entry: MolkkyEntry): Move | null {
  if (!admits(before, entry)) return null;
  return { entry, before, after: evolve(before, entry, before.startedAt) };
}

/** What a command would do. Labels come from here, so they cannot disagree with the rules. */
export function forecast(state: MolkkyState, command: MolkkyCommand): Move | null {
  return moveOf(state, entryFor(state, command));
}
