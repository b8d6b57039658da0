import type { JSX } from 'preact';
import { LineChart } from '../../../components/charts/LineChart.tsx';
import { CARD } from '../../../components/Page.tsx';
import { formatAverage } from '../../../i18n/figures.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { inSeries, resultOf, TREND_ATTEMPTS, trendOf } from '../rules/practice/bests.ts';
import type { Drill } from '../rules/practice/drills.ts';
import type { Run } from '../rules/practice/run.ts';

/** The most attempts on the line. */
const SHOWN = 30;
const GRASS = { hue: 150 };

/** Nothing until two attempts have ended. */
export function TrendChart({
  runs,
  drill,
}: {
  runs: readonly Run[];
  drill: Drill;
}): JSX.Element | null {
  const ended = inSeries(runs, drill).filter(({ ending }) => ending);
  if (ended.length < 2) return null;
  const values = ended.slice(-SHOWN).map(resultOf);
  const trend = trendOf(runs, drill);
  const title = t.trends[drill.type];
  return (
    <section class={`${CARD} flex min-w-0 flex-col gap-2`}>
      <h2 class="font-bold">{title}</h2>
      <LineChart
        label={punctuation.labelled(title, punctuation.series(values.map(formatNumber)))}
        values={values}
        look={GRASS}
        from={t.attemptNumber(ended.length - values.length + 1)}
        to={t.attemptNumber(ended.length)}
      />
      <p class="text-muted text-sm">
        {trend ? (
          <>
            <b class="text-ink">{t.directions[trend.direction]}</b>{' '}
            {t.averages(TREND_ATTEMPTS, formatAverage(trend.latest), formatAverage(trend.before))}
          </>
        ) : (
          t.tooFewAttempts(2 * TREND_ATTEMPTS)
        )}
      </p>
    </section>
  );
}
