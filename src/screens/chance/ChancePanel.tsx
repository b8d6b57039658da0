import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { Button } from '../../components/Button.tsx';
import { CARD } from '../../components/Page.tsx';
import { turningMove } from '../../domain/core/chance-line.ts';
import type { Forecast } from '../../domain/core/forecaster.ts';
import { RaceChart } from '../../games/common/RaceChart.tsx';
import { chanceText as t } from '../../i18n/chance.ts';
import { punctuation } from '../../i18n/play.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { ChanceBar } from './ChanceBar.tsx';
import { type ChanceProps, everyPosition, useForecasts, useLast } from './use-forecasts.ts';
import { basisOf, chanceOf, drawChanceOf, longOddsOf } from './words.ts';

interface ChancePanelProps extends ChanceProps {
  /** How many steps are on the board. */
  position: number;
  onSeek: (position: number) => void;
}

function Figures({ shown, forecast }: { shown: MatchDisplay; forecast?: Forecast }): JSX.Element {
  const draw = forecast && drawChanceOf(forecast);
  return (
    <ul class="grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-x-5 gap-y-1 lg:grid-cols-2">
      {shown.sides.map((side, at) => (
        <li key={at} class="flex items-center gap-2 font-semibold">
          <Avatar person={side} class="size-7 text-xs" />
          <bdi class="mr-auto truncate leading-tight lg:wrap-anywhere lg:whitespace-normal">
            {side.name}
          </bdi>{' '}
          {forecast && (
            <b data-testid="chance" class="shrink-0 font-extrabold text-lg tabular-nums">
              {chanceOf(forecast, at)}
            </b>
          )}
        </li>
      ))}
      {draw && (
        <li class="flex items-center justify-between gap-2 text-muted">
          {t.draw} <b class="font-extrabold text-lg tabular-nums">{draw}</b>
        </li>
      )}
    </ul>
  );
}

function Line({
  shown,
  line,
  position,
  onSeek,
}: ChancePanelProps & { line: Forecast[] }): JSX.Element {
  const { view, ui, sides } = shown;
  // Just after a correction or a throw, the line is still that of the game as it was.
  const isWhole = line.length === view.steps.length + 1;
  const turn = isWhole ? turningMove(view, line) : null;
  const step = turn && view.steps[turn.position - 1];
  const [from, to] = turn ? line.slice(turn.position - 1) : [];
  const longOdds = isWhole && longOddsOf(shown, line);
  const [start = [], ...after] = line.map(({ wins }) => wins.map((share) => 100 * share));
  return (
    <>
      <RaceChart
        everyMove
        label={t.chart}
        levels={[100, 50, 0]}
        start={start}
        moves={after.map((scores) => ({ side: null, scores }))}
        position={Math.min(position, after.length)}
        marked={turn ? { move: turn.position, side: turn.winner } : undefined}
        sides={sides}
      />
      {turn && step && from && to && (
        <Button
          size="bare"
          class="justify-start gap-3 px-3 py-1.5 text-left"
          onClick={() => onSeek(turn.position)}
        >
          <span aria-hidden="true" class="size-3 shrink-0 rotate-45 bg-ink" />
          <span class="min-w-0 leading-tight">
            {punctuation.labelled(t.turningThrow, ui.describe(step, sides))}{' '}
            <span class="block font-normal text-sm">
              {t.rose(
                sides[turn.winner]?.name ?? '',
                chanceOf(from, turn.winner),
                chanceOf(to, turn.winner),
              )}
            </span>
          </span>
        </Button>
      )}
      {longOdds && <p class="font-bold text-accent leading-tight">{longOdds}</p>}
    </>
  );
}

function Forecasted(props: ChancePanelProps): JSX.Element {
  const { shown, position } = props;
  const headingId = useId();
  const { evidence, line: latest, hasFailed } = useForecasts(props, everyPosition(shown));
  const line = useLast(latest, hasFailed);
  const forecast = line?.[position] ?? line?.at(-1);
  return (
    <section
      aria-labelledby={headingId}
      aria-busy={!latest && !hasFailed}
      class={`${CARD} grid grid-cols-1 gap-2.5`}
    >
      <h2 id={headingId} class="font-bold text-lg">
        {t.title}
      </h2>
      <ChanceBar forecast={forecast} sides={shown.sides} />
      <Figures shown={shown} forecast={forecast} />
      <Line {...props} line={line ?? []} />
      <p class="text-muted text-sm">
        {hasFailed ? t.failed : evidence && basisOf(evidence)}{' '}
        <span class="block">{t.seesScores}</span>
      </p>
    </section>
  );
}

/** Each side's chance at a position, and its line through the match. Nothing for a game without. */
export function ChancePanel(props: ChancePanelProps): JSX.Element | null {
  const { view, ui } = props.shown;
  const isPlayed = view.steps.length > 0 || view.status === 'playing';
  return ui.chanceWorker && isPlayed ? <Forecasted key={view.id} {...props} /> : null;
}
