import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../../components/Button.tsx';
import { Confetti } from '../../../components/Confetti.tsx';
import { Modal } from '../../../components/Dialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { gameText } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { href } from '../../../platform/paths.ts';
import { bestOf, resultOf, type Standing, streakOf } from '../rules/practice/bests.ts';
import type { Run } from '../rules/practice/run.ts';
import { ThrowList } from './Board.tsx';
import { TrendChart } from './TrendChart.tsx';
import { bestValueWords, bestWords, headlineOf } from './words.ts';

interface ResultProps {
  run: Run;
  runs: readonly Run[];
  standing: Standing;
  onAgain: () => void;
  onUndo: () => void;
  /** Whose it is. */
  children: ComponentChildren;
}

function factsOf({ run, runs, standing }: ResultProps): string[] {
  const { drill } = run;
  const others = runs.filter((other) => other !== run);
  const best = bestOf(standing ? others : runs, drill);
  const streak =
    drill.type === 'finishing' ? streakOf(runs.slice(0, runs.indexOf(run) + 1), drill) : 0;
  return [
    ...(drill.type === 'pin' ? [t.pinAt(drill.pin, drill.metres)] : []),
    ...(streak > 1 ? [t.inARow(streak)] : []),
    ...(best && standing ? [t.bestBefore(bestValueWords(drill, best.value))] : []),
    ...(best && !standing ? [bestWords(drill, best.value)] : []),
  ];
}

export function Result(props: ResultProps): JSX.Element {
  const { run, runs, standing, onAgain, onUndo, children } = props;
  const titleId = useId();
  const { route } = useLocation();
  return (
    <Modal
      labelledBy={titleId}
      onDismiss={() => route(href('/practice'))}
      class="justify-center bg-page"
    >
      <div class="practice-result">
        <div
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
          tabIndex={0}
          class="flex min-h-0 grow flex-col gap-3 overflow-y-auto overscroll-contain px-3 pb-2 -outline-offset-3 *:shrink-0"
        >
          <div class="relative flex flex-col items-center gap-1 pt-[max(3dvh,1rem)] text-center">
            {standing && <Confetti class="absolute inset-x-0 top-0 h-[17dvh] w-full" />}
            <span aria-hidden="true" data-number={resultOf(run)} class="pin-badge" />
            <h2
              id={titleId}
              tabIndex={-1}
              class="relative text-balance font-extrabold text-[clamp(1.5rem,min(11vw,5.5dvh),3rem)] leading-tight"
            >
              {headlineOf(run)}
            </h2>
            {standing && (
              <p class="flex items-center gap-1.5 font-bold text-accent text-xl leading-tight">
                <Icon name="trophy" />
                {t.standings[standing]}
              </p>
            )}
            <p class="text-muted leading-tight">{factsOf(props).join(' · ')}</p>
            {children}
          </div>
          <ThrowList run={run} />
          <TrendChart runs={runs} drill={run.drill} />
        </div>
        <div class="flex flex-wrap gap-x-2 gap-y-1.5 px-3 pt-1 *:grow">
          <Button tone="accent" size="large" class="basis-full short:basis-1/3" onClick={onAgain}>
            {t.again}
          </Button>
          <Button tone="quiet" size="bare" class="gap-1.5" data-once data-undo onClick={onUndo}>
            <Icon name="undo" />
            {gameText.undo}
          </Button>
          <LinkButton tone="quiet" size="bare" to="/practice">
            {t.allDrills}
          </LinkButton>
        </div>
      </div>
    </Modal>
  );
}
