import { sumBy } from 'es-toolkit';
import type { Seconds } from '../../../domain/core/record.ts';
import { formatAverage, formatPercent } from '../../../i18n/figures.ts';
import { throwText as t } from '../../../i18n/progress.ts';
import type { Figure, Form, GameFigures } from '../../game-figures.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { ENOUGH_THROWS, type Finish, finishesOf } from '../rules/finishing.ts';
import { SPELL_THROWS, spellsOf } from '../rules/form.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { type PlayerFigures, playerFigures, type Throws } from '../rules/player-figures.ts';
import { PRESETS } from '../rules/presets.ts';
import type { MolkkyState } from '../rules/state.ts';
import { finishingBreakdown } from './finishing.ts';
import { figureOf, type Measure } from './measure.ts';

type Matches = readonly PlayerFigures[];

type Measured =
  'points' | 'misses' | 'finishing' | 'falls' | 'afterTwoMisses' | 'first' | 'opening';

function measuresOf(matches: Matches): Record<Measured, Measure> {
  const of = (name: keyof Throws, pick = (match: PlayerFigures): Throws => match): Measure => ({
    sum: sumBy(matches, (match) => pick(match)[name]),
    throws: sumBy(matches, (match) => pick(match).throws),
  });
  const finishes = finishesOf(matches);
  const ofFinishes = (name: 'made' | 'over', some: readonly Finish[]): Measure => ({
    sum: sumBy(some, (finish) => finish[name]),
    throws: sumBy(some, ({ throws }) => throws),
  });
  return {
    points: of('points'),
    misses: of('misses'),
    finishing: ofFinishes('made', finishes),
    // With 12 needed, no throw can go over.
    falls: ofFinishes('over', finishes.slice(0, PIN_COUNT - 1)),
    afterTwoMisses: of('misses', ({ afterTwoMisses }) => afterTwoMisses),
    first: of('points', ({ first }) => first),
    opening: of('points', ({ opening }) => opening),
  };
}

function overall(matches: Matches, clubMatches: Matches): Figure[] {
  const [own, club] = [measuresOf(matches), measuresOf(clubMatches)];
  const mean = (label: string, name: Measured): Figure =>
    figureOf(label, formatAverage, own[name], club[name]);
  const rate = (label: string, name: Measured): Figure => ({
    ...figureOf(label, formatPercent, own[name], club[name]),
    sample: t.ofThrows(own[name].sum, own[name].throws),
  });
  const fallbacks = new Set(matches.flatMap((one) => (one.throws > 0 ? one.fallback : [])));
  const [fallback = PRESETS.casual.fallback] = fallbacks;
  const wins = matches.flatMap(({ fewestToWin }) => fewestToWin ?? []);
  return [
    mean(t.pointsAThrow, 'points'),
    rate(t.missRate, 'misses'),
    rate(t.finishingRate, 'finishing'),
    rate(fallbacks.size > 1 ? t.falls : t.fallsTo(fallback), 'falls'),
    rate(t.afterTwoMisses, 'afterTwoMisses'),
    mean(t.firstThrow, 'first'),
    mean(t.openingThrow, 'opening'),
    {
      label: t.fewestToWin,
      value: wins.length > 0 ? String(wins.reduce((a, b) => Math.min(a, b))) : null,
      sample: t.finishedGames(wins.length),
    },
  ];
}

function formOf(own: readonly { playedAt: Seconds; counts: PlayerFigures }[]): Form {
  const spells = spellsOf(own.map(({ playedAt, counts }) => ({ playedAt, ...counts })));
  const words = { title: t.form, label: t.pointsAThrow, sampleLabel: t.throwsHeading };
  const [latest, earlier] = [spells.at(-1), spells.slice(0, -1)];
  if (!latest || earlier.length === 0)
    return { ...words, points: [], summary: t.tooFewForForm(2 * SPELL_THROWS) };
  const before = sumBy(earlier, ({ throws }) => throws);
  return {
    ...words,
    points: spells.map(({ playedAt, throws, points }) => ({
      playedAt,
      value: points / throws,
      sample: throws,
    })),
    summary: t.formSummary(
      formatAverage(latest.points / latest.throws),
      latest.throws,
      formatAverage(sumBy(earlier, ({ points }) => points) / before),
      before,
    ),
  };
}

export const figures: GameFigures<MolkkyState, MolkkyEntry, PlayerFigures> = {
  count: ({ steps }, side, seat) => playerFigures(steps, side, seat),
  report(own, club) {
    const matches = own.map(({ counts }) => counts);
    const clubThrows = sumBy(club, ({ throws }) => throws);
    return {
      figures: overall(matches, club),
      ...(clubThrows >= ENOUGH_THROWS && { clubSample: t.throws(clubThrows) }),
      ...(matches.some(({ throws }) => throws > 0) && {
        breakdown: finishingBreakdown(finishesOf(matches), finishesOf(club)),
        form: formOf(own),
      }),
    };
  },
  feats: [
    { title: t.wonInFive, isIn: ({ wonInFive }) => wonInFive },
    { title: t.cameBack, isIn: ({ cameBack }) => cameBack },
  ],
};
