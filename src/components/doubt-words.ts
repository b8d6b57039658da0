import type { ScoreDoubt } from '../domain/core/score-check.ts';
import { scoreCheckText as t } from '../i18n/play.ts';

function reason(doubt: ScoreDoubt): string {
  if ('most' in doubt) return t[doubt.code](doubt.most);
  if ('target' in doubt) return t[doubt.code](doubt.target);
  if ('hands' in doubt) return t[doubt.code](doubt.hands);
  if ('sides' in doubt) return t[doubt.code](doubt.sides);
  return t[doubt.code];
}

/** One sentence on why the rules cannot give a score. */
export function doubtWords(doubt: ScoreDoubt): string {
  return doubt.set === undefined ? reason(doubt) : t.inSet(doubt.set + 1, reason(doubt));
}
