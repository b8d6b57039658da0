import { uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { EmptyState, Page } from '../../../components/Page.tsx';
import { Select } from '../../../components/Select.tsx';
import { useUndo } from '../../../components/UndoLine.tsx';
import { startOf } from '../../../domain/core/attempt.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { rememberThrower } from '../../../store/practice/thrower.ts';
import { bestOf, inSeries } from '../rules/practice/bests.ts';
import { type DrillType, seriesOf } from '../rules/practice/drills.ts';
import { AttemptList } from './AttemptList.tsx';
import { newAttemptAddress, repeatOf } from './addresses.ts';
import { ThrowerButton } from './ThrowerButton.tsx';
import { TrendChart } from './TrendChart.tsx';
import { useRememberedThrower, useRuns } from './use-practice.ts';
import { useStart } from './use-start.tsx';
import { bestWords, seriesWords } from './words.ts';

/** One person's best, trend and attempts in one drill. */
export function Progress({ type }: { type: DrillType }): JSX.Element {
  const { route } = useLocation();
  const thrower = useRememberedThrower();
  const runs = useRuns(thrower);
  const { start, question } = useStart(runs);
  const undo = useUndo();
  const [picked, setPicked] = useState('');
  const latestFirst = runs.flatMap(({ drill }) => (drill.type === type ? drill : [])).reverse();
  const series = uniqBy(latestFirst, seriesOf);
  const drill = series.find((one) => seriesOf(one) === picked) ?? series[0];
  const best = drill && bestOf(runs, drill);
  const again = (): void =>
    drill && type !== 'ghost' ? route(newAttemptAddress(repeatOf(drill))) : start(type);
  const startButton = (
    <Button tone="accent" size="large" onClick={again}>
      {t.start}
    </Button>
  );

  return (
    <Page
      title={t.drills[type]}
      actions={<ThrowerButton thrower={thrower} onPick={rememberThrower} />}
    >
      <LinkButton to="/practice" tone="quiet" size="bare" class="gap-1 self-start pr-2">
        <Icon name="previous" />
        {t.allDrills}
      </LinkButton>
      {drill ? (
        <div class="practice-columns">
          <div class="flex min-w-0 flex-col gap-3">
            {series.length > 1 && (
              <Select
                label={t.series}
                options={series.map((one) => [seriesOf(one), seriesWords(one) ?? ''] as const)}
                value={seriesOf(drill)}
                onPick={setPicked}
              />
            )}
            <LawnCard grass="edge" class="flex flex-col gap-3 rounded-2xl p-3.5">
              <div>
                <p class="font-extrabold text-2xl leading-tight">
                  {best ? bestWords(drill, best.value) : t.noBest}
                </p>
                <p class="text-muted">
                  {[seriesWords(drill), best && formatShortDate(startOf(best.run.attempt).at)]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
              </div>
              {startButton}
            </LawnCard>
            <TrendChart runs={runs} drill={drill} />
          </div>
          <AttemptList runs={inSeries(runs, drill)} best={best?.run} undo={undo} />
        </div>
      ) : (
        <>
          {undo.line}
          <EmptyState icon="chart" title={t.noAttempts} help={t.about[type]}>
            {startButton}
          </EmptyState>
        </>
      )}
      {question}
    </Page>
  );
}
