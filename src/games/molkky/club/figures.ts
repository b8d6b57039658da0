import { sumBy } from 'es-toolkit';
import { formatAverage, formatPercent } from '../../../i18n/figures.ts';
import { molkkyClubText as t } from '../../../i18n/molkky.ts';
import type { Figure } from '../../game-club.ts';
import type { PlayerFigures } from '../rules/statistics.ts';

export function totalFigures(matches: readonly PlayerFigures[]): Figure[] {
  const sum = (name: Exclude<keyof PlayerFigures, 'fewestToWin'>): number =>
    sumBy(matches, (figures) => figures[name]);
  const [throws, chances] = [sum('throws'), sum('chances')];
  const wins = matches.flatMap(({ fewestToWin }) => fewestToWin ?? []);
  const ofThrows = (label: string, value: string): Figure => ({
    label,
    value: throws > 0 ? value : null,
    sample: t.throws(throws),
  });
  return [
    ofThrows(t.pointsAThrow, formatAverage(sum('points') / throws)),
    ofThrows(t.missRate, formatPercent(sum('misses') / throws)),
    {
      label: t.finishingRate,
      value: chances > 0 ? formatPercent(sum('finishes') / chances) : null,
      sample: t.chances(chances),
    },
    ofThrows(t.overshoots, String(sum('overshoots'))),
    {
      label: t.fewestToWin,
      value: wins.length > 0 ? String(Math.min(...wins)) : null,
      sample: t.finishedGames(wins.length),
    },
  ];
}
