import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton, ToolButton } from '../../../components/Button.tsx';
import { HEADER_ACTION, useHeaderActions } from '../../../components/header-action.ts';
import { Icon } from '../../../components/Icon.tsx';
import { useTitle } from '../../../components/Page.tsx';
import { PocketLock } from '../../../components/PocketLock.tsx';
import { isUndoCovered, useKeydown } from '../../../components/use-keydown.ts';
import { molkkyPlayText } from '../../../i18n/molkky.ts';
import { gameText } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { keepAwake } from '../../../platform/wake-lock.ts';
import { bestOf, type Standing } from '../rules/practice/bests.ts';
import type { PracticeCommand, Run } from '../rules/practice/run.ts';
import { useTypedThrow } from '../ui/use-typed-throw.ts';
import { newAttemptAddress, repeatOf } from './addresses.ts';
import { Board, ThrowList } from './Board.tsx';
import { PracticeKeys } from './PracticeKeys.tsx';
import { Result } from './Result.tsx';
import { ThrowerButton } from './ThrowerButton.tsx';
import type { Thrower } from './use-practice.ts';
import { lastThrowWords } from './words.ts';

interface ThrowingProps {
  run: Run;
  /** All of the thrower's, this one included once it has a throw. */
  runs: readonly Run[];
  standing: Standing;
  thrower: Thrower | null;
  act: (command: PracticeCommand) => void;
  onThrower: (player: string | null) => void;
}

function useUndoKey(undo: () => void): void {
  useKeydown((event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    if (!isUndo || event.shiftKey || event.altKey || isUndoCovered()) return;
    event.preventDefault();
    if (!event.repeat) undo();
  });
}

export function Throwing(props: ThrowingProps): JSX.Element {
  const { run, runs, standing, thrower, act, onThrower } = props;
  const { route } = useLocation();
  const [locked, setLocked] = useState(false);
  const { drill, throws, ending } = run;
  const onThrow = (points: number): void => act({ type: 'throw', points });
  const undo = (): void => act({ type: 'undo' });
  const again = (): void => route(newAttemptAddress(repeatOf(drill)), true);
  const typed = useTypedThrow(ending ? null : String(throws.length), onThrow);
  const last = throws.at(-1);

  useTitle(t.drills[drill.type]);
  useUndoKey(undo);
  // Also between attempts, while the pins are set up again.
  useEffect(keepAwake, []);
  useHeaderActions(
    () => (
      <LinkButton to="/practice" class={HEADER_ACTION}>
        <Icon name="leave" />
        <span class="max-sm:sr-only">{gameText.leave}</span>
      </LinkButton>
    ),
    [],
  );

  const who = <ThrowerButton thrower={thrower} onPick={onThrower} />;
  return (
    <div class="practice">
      <div class="practice-top">
        <div class="flex items-center gap-2">
          <h1
            tabIndex={-1}
            class="min-w-0 flex-1 text-balance px-1 font-bold text-lg leading-tight"
          >
            {t.drills[drill.type]}
          </h1>
          {who}
        </div>
        <Board run={run} best={bestOf(runs, drill)?.value} />
        <ThrowList run={run} />
      </div>
      <div class="practice-entry">
        <div class="flex items-center gap-1">
          <p role="status" class="practice-event" data-setback={last && last.to < last.from}>
            {typed ? molkkyPlayText.typed(typed) : lastThrowWords(run)}
          </p>
          <ToolButton
            data-once
            icon="first"
            label={t.restart}
            disabled={throws.length === 0}
            onClick={again}
          />
        </div>
        <div class="pad">
          <PracticeKeys run={run} onThrow={onThrow} />
          <div class="pad-corner left-0">
            <Button size="bare" class="gap-1.5" data-once disabled={!last} onClick={undo}>
              <Icon name="undo" />
              {gameText.undo}
            </Button>
          </div>
          <div class="pad-corner right-0">
            <Button size="bare" class="gap-1.5" onClick={() => setLocked(true)}>
              <Icon name="lock" />
              {t.lock}
            </Button>
          </div>
        </div>
        <p class="pad-help">{molkkyPlayText.keyboardHelp}</p>
      </div>
      {ending && (
        <Result run={run} runs={runs} standing={standing} onAgain={again} onUndo={undo}>
          {who}
        </Result>
      )}
      {locked && !ending && <PocketLock onUnlock={() => setLocked(false)} />}
    </div>
  );
}
