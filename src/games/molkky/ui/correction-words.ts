import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import type { CorrectionWords } from '../../common/use-correction.tsx';
import type { MolkkyEntry } from '../rules/entries.ts';
import type { MolkkyState } from '../rules/state.ts';
import { describe } from './words.ts';

export const correctionWords: CorrectionWords<MolkkyState, MolkkyEntry> = {
  describe,
  warning: (before, after) =>
    after.phase === 'throwing' && after.set < before.set ? t.setReopens(after.set + 1) : null,
};
