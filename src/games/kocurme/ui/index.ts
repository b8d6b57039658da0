import { kocurmeText as t } from '../../../i18n/other-games.ts';
import type { GameUi } from '../../game-ui.ts';
import type { KocurmeEntry } from '../rules/entries.ts';
import type { KocurmeState } from '../rules/state.ts';
import { choicesFrom } from '../setup/choices.ts';
import { Board, MiniBoard } from './Board.tsx';
import { Options, Pad } from './Pad.tsx';
import { highlights, PaperSheet, Review } from './records.tsx';
import { describe, figures, statusOf, tagsOf } from './words.ts';

export const ui: GameUi<KocurmeState, KocurmeEntry> = {
  title: t.title,
  movesHeading: t.movesHeading,
  refusals: t.refusals,
  layout: { kind: 'board' },
  Board,
  MiniBoard,
  Pad,
  Options,
  PaperSheet,
  Review,
  highlights,
  describe,
  speak: describe,
  figures,
  finalScore: ({ outcome }, side) => ({ main: outcome.scores[side] ?? 0, detail: '' }),
  tags: tagsOf,
  standing: ({ loss }, side) => (loss?.side === side ? t.standings[loss.by] : null),
  prompt: statusOf,
  progress: ({ moves, turn }) => t.move(turn === null ? moves : moves + 1),
  length: ({ state: { moves, computer, options } }) =>
    [computer !== null && options.level && t.levels[options.level], t.moves(moves)]
      .filter(Boolean)
      .join(' · '),
  choicesOf: ({ state }) => choicesFrom(state.options, state.computer),
};
