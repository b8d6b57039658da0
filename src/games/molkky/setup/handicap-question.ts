import { formatList } from '../../../i18n/format.ts';
import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import type { LobbySide, SetupQuestion } from '../../game-setup.ts';
import { findHandicap, type MolkkyChoices, optionsFor, withHandicap } from './choices.ts';
import { isHandicap, problemWith } from './problems.ts';

/** A head start of 20 is another thing in a game to 25, so it never carries over unasked. */
export function handicapQuestion(
  choices: MolkkyChoices,
  sides: readonly LobbySide[],
): SetupQuestion<MolkkyChoices> | null {
  const { options } = choices;
  if (problemWith(options) || !optionsFor(choices, sides).handicaps) return null;
  const stale = sides.flatMap((side) => {
    const handicap = findHandicap(choices, side);
    if (!handicap || handicap.target === options.target) return [];
    const { points, target } = handicap;
    // One that was no handicap under its own target is a plain mistake, and is reported as that.
    if (!isHandicap(points, { ...options, target })) return [];
    return { side, points, scaled: Math.floor((points * options.target) / target) };
  });
  if (stale.length === 0) return null;

  const answer = (
    label: (points: string) => string,
    figure: 'points' | 'scaled',
  ): SetupQuestion<MolkkyChoices>['answers'][number] => ({
    label: label(formatList(stale.map((one) => String(one[figure])))),
    choices: stale.reduce((soFar, one) => withHandicap(soFar, one.side, one[figure]), choices),
  });
  const starts = formatList(stale.map(({ side, points }) => t.headStart(side.name, points)));
  const fits = stale.every(({ points }) => isHandicap(points, options));
  return {
    text: t.otherTarget(starts, options.target),
    answers: [answer(t.changeTo, 'scaled'), ...(fits ? [answer(t.keepAt, 'points')] : [])],
  };
}
