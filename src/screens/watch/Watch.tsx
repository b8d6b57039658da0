import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../../components/Button.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { CARD, Section, useTitle } from '../../components/Page.tsx';
import { moveCount } from '../../domain/core/steps.ts';
import { titleOf } from '../../games/registry.ts';
import { isolate } from '../../i18n/isolate.ts';
import { gameText } from '../../i18n/play.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { clubDatabase } from '../../platform/space.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import type { Spectated } from '../../store/watch/spectated.ts';
import { ChancePanel } from '../chance/ChancePanel.tsx';
import { lastEventOf } from '../game/last-event.ts';
import { RecentMoves } from '../game/RecentMoves.tsx';
import { headlineOf, type MatchDisplay, useShown } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { Dot } from './Dot.tsx';
import { Heard } from './Heard.tsx';
import { Presence } from './Presence.tsx';
import { placeOf } from './words.ts';

interface WatchProps {
  match: Spectated;
  /** This page has no connection, so the game may be further on. */
  isLost: boolean;
  clockAhead: number;
}

type ShownProps = WatchProps & { shown: MatchDisplay };

function Banner({ match, shown, isLost, clockAhead }: ShownProps): JSX.Element {
  const { view, ui } = shown;
  const { heardAt } = match.watched;
  const isPlaying = view.status === 'playing';
  const facts = [placeOf(match) ?? titleOf(view.setup.game), isPlaying && ui.progress(view.state)];
  return (
    <LawnCard class="flex flex-col gap-1 rounded-3xl px-4 py-3 sm:p-6">
      <p class="flex flex-wrap items-center gap-x-2 font-semibold text-sm">
        <b role="status" class="flex items-center gap-1.5 rounded-full bg-raised px-2.5 py-0.5">
          <Dot isOn={isPlaying && !isLost} />
          {isLost ? t.reconnecting : isPlaying ? t.live : t.over}
        </b>{' '}
        {facts.filter(Boolean).join(' · ')}
      </p>
      <h1
        tabIndex={-1}
        class="truncate font-extrabold text-2xl leading-tight sm:text-4xl lg:wrap-anywhere lg:whitespace-normal"
      >
        {headlineOf(shown)}
      </h1>
      <p class="text-muted text-sm">
        {heardAt ? <Heard at={heardAt} clockAhead={clockAhead} /> : ui.length(view)}
      </p>
    </LawnCard>
  );
}

function Shown(props: ShownProps): JSX.Element {
  const { shown } = props;
  const { view, ui, sides } = shown;
  const { steps } = view;
  const isPlaying = view.status === 'playing';
  /** How many steps are on the board. Null follows the game. */
  const [chosen, setChosen] = useState<number | null>(null);
  const position = Math.min(chosen ?? Infinity, steps.length);
  const isLive = chosen === null;
  const step = steps[position - 1];
  const seek = (to: number): void => setChosen(to < steps.length ? Math.max(0, to) : null);
  useTitle(sides.map(({ name }) => isolate(name)).join(' – '));
  useEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);

  const earlier = step ? ui.describe(step, sides) : gameText.started;
  return (
    <div class="mx-auto grid w-full max-w-6xl grid-cols-1 items-start gap-3 px-3 pt-1 pb-8 sm:px-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-5">
      <div class="grid grid-cols-1 gap-2.5">
        <Banner {...props} />
        {view.forcedEnd?.type === 'recorded' && steps.length === 0 ? (
          <div class={CARD}>
            <Places large shown={shown} />
          </div>
        ) : (
          <div
            class="flex flex-col"
            style={{ '--board-row': sides.length > 4 ? '3rem' : '4.5rem' }}
          >
            <ui.Board
              state={isLive ? view.state : (step?.after ?? view.rules.start(view.setup))}
              sides={sides}
              live={isLive ? view : undefined}
            />
          </div>
        )}
        {ui.Clocks && isPlaying && <ui.Clocks view={view} sides={sides} />}
        <div class={`${CARD} grid grid-cols-1 gap-1.5`}>
          <div class="flex gap-1.5">
            <IconButton
              tone="plain"
              icon="previous"
              label={t.stepBack}
              disabled={position === 0}
              onClick={() => seek(position - 1)}
            />
            <IconButton
              tone="plain"
              icon="next"
              label={t.stepOn}
              disabled={isLive}
              onClick={() => seek(position + 1)}
            />
            <Button tone="accent" class="grow" disabled={isLive} onClick={() => setChosen(null)}>
              {isPlaying ? t.backToLive : t.backToEnd}
            </Button>
          </div>
          <p role="status" class="font-semibold leading-tight">
            {!isLive && (
              <span class="block font-normal text-muted text-sm">
                {gameText.reviewing(moveCount(steps.slice(0, position)), moveCount(steps))}{' '}
              </span>
            )}
            {isLive ? lastEventOf(shown) : earlier}
          </p>
        </div>
        <ChancePanel shown={shown} isForeign={!clubDatabase} position={position} onSeek={seek} />
        {clubDatabase && <Presence shown={shown} />}
      </div>
      <Section title={ui.movesHeading}>
        <div class="rounded-2xl bg-surface p-1.5">
          <RecentMoves
            shown={shown}
            selected={isLive ? null : (step?.id ?? null)}
            onSelect={(id) => setChosen(steps.findIndex((one) => one.id === id) + 1)}
          />
        </div>
      </Section>
    </div>
  );
}

export function Watch(props: WatchProps): JSX.Element | null {
  const [shown] = useShown([props.match.view], props.match.players) ?? [];
  return shown ? <Shown {...props} shown={shown} /> : null;
}
