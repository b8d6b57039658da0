import { dequal } from 'dequal';
import { euchreText as t } from '../../../i18n/other-games.ts';
import { matchText } from '../../../i18n/play.ts';
import type { GameUi } from '../../game-ui.ts';
import type { EuchreEntry } from '../rules/entries.ts';
import { rules } from '../rules/index.ts';
import type { EuchreState } from '../rules/state.ts';
import { Board, MiniBoard } from './Board.tsx';
import { highlights } from './highlights.ts';
import { Pad } from './Pad.tsx';
import { Review } from './Review.tsx';
import { PaperSheet, Sheet } from './Sheet.tsx';
import { describe, figures, nameAt, progress, speak, tags } from './words.ts';

export const ui: GameUi<EuchreState, EuchreEntry> = {
  title: t.title,
  movesHeading: t.movesHeading,
  refusals: t.refusals,
  Board,
  MiniBoard,
  Pad,
  layout: { kind: 'scored', Sheet },
  PaperSheet,
  Review,
  highlights,
  target: ({ options }) =>
    'target' in options && !dequal(options, rules.defaultOptions)
      ? matchText.toTarget(options.target)
      : '',
  describe,
  speak,
  figures,
  finalScore: ({ outcome }, side) => ({ main: outcome.scores[side] ?? 0, detail: '' }),
  tags,
  standing: () => null,
  prompt: ({ dealer }, sides) => t.deals(nameAt(sides, dealer)),
  progress,
  length: ({ state }) => t.hands(state.hands),
  choicesOf: ({ state }) => state.options,
};
