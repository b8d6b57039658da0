import { molkkyText as t } from '../../../i18n/molkky.ts';
import { matchText } from '../../../i18n/play.ts';
import type { GameUi } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { setCount } from '../rules/options.ts';
import { PRESETS } from '../rules/presets.ts';
import type { MolkkyState } from '../rules/state.ts';
import { choicesFrom } from '../setup/choices.ts';
import { Call } from './Call.tsx';
import { DisplayClocks } from './Clocks.tsx';
import { comeAndGo } from './come-and-go.ts';
import { highlights } from './highlights.ts';
import { Options } from './Options.tsx';
import { Pad } from './Pad.tsx';
import { WaysOn } from './Reprieve.tsx';
import { Review } from './Review.tsx';
import { MiniBoard, Scoreboard } from './Scoreboard.tsx';
import { PaperSheet, Sheet } from './Sheet.tsx';
import { finalScore, length, progress, prompt, standing } from './summary.ts';
import { describe, figures, speak, tagsOf } from './words.ts';

export const ui: GameUi<MolkkyState, MolkkyEntry> = {
  title: t.title,
  movesHeading: t.throws,
  refusals: t.refusals,
  Board: Scoreboard,
  MiniBoard,
  Pad,
  layout: { kind: 'scored', Sheet },
  PaperSheet,
  Options,
  Call,
  comeAndGo,
  hasLeft: (state, side, seat) => state.sides[side]?.retired.includes(seat) ?? false,
  Reprieve: WaysOn,
  Clocks: DisplayClocks,
  Review,
  highlights,
  chanceWorker: () => new Worker(new URL('./chance.worker.ts', import.meta.url)),
  target: ({ options: { target } }) =>
    target === PRESETS.casual.target ? '' : matchText.toTarget(target),
  headStart: ({ options }, side) => (setCount(options) > 0 && options.handicaps?.[side]) || 0,
  describe,
  speak,
  figures,
  finalScore,
  tags: tagsOf,
  standing,
  prompt,
  progress,
  length,
  choicesOf: ({ state, setup }) => choicesFrom(state.options, setup.sides),
};
