import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { CARD, useTitle } from '../../components/Page.tsx';
import { usePrintable } from '../../components/use-printable.tsx';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { formatDate } from '../../i18n/format.ts';
import { replayText as t } from '../../i18n/results.ts';
import { ChancePanel } from '../chance/ChancePanel.tsx';
import { Tags, tagsOf } from '../match/MoveRow.tsx';
import { lengthOf, scoreLineOf } from '../match/match-display.ts';
import { allSideTerms } from '../match/terms.ts';
import { PrintedSheets } from '../share/PrintedSheets.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import { Controls } from './Controls.tsx';
import type { ReplayProps } from './props.ts';
import { ReplayList } from './ReplayList.tsx';
import { ResultBanner } from './ResultBanner.tsx';
import { TypedResult } from './TypedResult.tsx';
import { usePlayback } from './use-playback.ts';

function MoveByMove({ shown, players, isForeign, children }: ReplayProps): JSX.Element {
  const { view, ui, sides } = shown;
  const playback = usePlayback(view.steps.length);
  const { position } = playback;
  const step = view.steps[position - 1];
  const event = step ? ui.describe(step, sides) : t.start;
  const controls = useRef<HTMLElement>(null);
  useTitle(t.title);
  usePrintable(() => <PrintedSheets games={[shown]} />);

  const watch = (): void => {
    playback.playFromStart();
    controls.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div class="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-3 px-3 pt-1 pb-8 sm:px-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-5">
      <div class="grid grid-cols-1 gap-3">
        <ResultBanner shown={shown}>
          <p class="font-semibold">{scoreLineOf(shown)}</p>
          {allSideTerms(shown).map((terms) => (
            <p key={terms} class="text-sm">
              {terms}
            </p>
          ))}
          <p class="text-muted text-sm">
            {formatDate(view.setup.playedAt)} · {lengthOf(shown)}
          </p>
        </ResultBanner>
        <div class="flex flex-wrap gap-1.5 text-sm *:grow sm:text-base">
          <div data-playback class="grid max-sm:basis-full">
            <Button tone="accent" disabled={view.steps.length === 0} onClick={watch}>
              <Icon name="play" />
              {t.watch}
            </Button>
          </div>
          <ShareButton tone="plain" games={[shown]} players={players} />
          {children}
        </div>
        <div class="grid grid-cols-1 gap-3">
          <div
            class="flex flex-col"
            style={{ '--board-row': sides.length > 5 ? '2.75rem' : '3.75rem' }}
          >
            <ui.Board state={step?.after ?? view.rules.start(view.setup)} sides={sides} />
          </div>
          <section ref={controls} class={`${CARD} -scroll-mb-16`}>
            <p
              role="status"
              aria-live={playback.playing ? 'off' : 'polite'}
              class="flex min-h-10 items-center gap-1 font-semibold leading-tight"
            >
              <span class="mr-auto">{event}</span> {step && <Tags tags={tagsOf(shown, step)} />}
            </p>
            <Controls playback={playback} count={view.steps.length} event={event} />
          </section>
        </div>
        <ChancePanel
          shown={shown}
          isForeign={isForeign}
          position={position}
          onSeek={playback.seek}
        />
        <section class={CARD}>
          <ui.Review view={view} sides={sides} position={position} />
        </section>
      </div>
      <ReplayList shown={shown} position={position} onSelect={playback.seek} />
    </div>
  );
}

export function Replay(props: ReplayProps): JSX.Element {
  return isTypedIn(props.shown.view) ? <TypedResult {...props} /> : <MoveByMove {...props} />;
}
