import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { GameUi } from '../../game-ui.ts';
import { type MolkkyEntry, takesTurn } from '../rules/entries.ts';
import { isIn, type MolkkyState } from '../rules/state.ts';
import { highlights } from './highlights.ts';
import { Pad } from './Pad.tsx';
import { Review } from './Review.tsx';
import { MiniBoard, Scoreboard } from './Scoreboard.tsx';
import { PaperSheet, Sheet } from './Sheet.tsx';
import { describe, figures, nameOf, tagsOf } from './words.ts';

export const ui: GameUi<MolkkyState, MolkkyEntry> = {
  title: t.title,
  movesHeading: t.throws,
  refusals: t.refusals,
  Board: Scoreboard,
  MiniBoard,
  Pad,
  Sheet,
  PaperSheet,
  Review,
  highlights,
  describe,
  figures,
  tags: tagsOf,
  standing: (state, side) => (isIn(state, side) ? null : t.out),
  prompt: ({ turn }, sides) => (turn === null ? '' : t.toThrow(nameOf(sides, turn))),
  progress: ({ round }) => t.round(round),
  length: ({ steps }) =>
    t.throwCount(steps.filter(({ entry, struck }) => !struck && takesTurn(entry)).length),
};
