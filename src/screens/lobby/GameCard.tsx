import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { CARD } from '../../components/Page.tsx';
import { Pill } from '../../components/Pill.tsx';
import { formatDay } from '../../i18n/format.ts';
import { matchText as t } from '../../i18n/play.ts';
import { href } from '../../platform/paths.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';

function Status({ shown, replays = 0 }: { shown: MatchDisplay; replays?: number }): JSX.Element {
  const { view, ui, sides } = shown;
  const live = view.status === 'playing';
  const details = live
    ? [ui.progress(view.state), ui.prompt(view.state, sides)]
    : [formatDay(view.setup.playedAt), replays > 0 ? t.replays(replays) : ui.length(view)];
  return (
    <div class="flex items-center justify-between gap-2">
      <Pill tone={view.status === 'abandoned' ? 'muted' : 'accent'}>
        {live ? t[view.clock.paused ? 'paused' : 'live'] : headlineOf(shown)}
      </Pill>{' '}
      <p class="truncate text-muted text-sm lg:text-right lg:wrap-anywhere lg:whitespace-normal">
        {details.join(' · ')}
      </p>
    </div>
  );
}

export function CurrentGameCard({ shown }: { shown: MatchDisplay }): JSX.Element {
  const { view, ui, sides } = shown;
  return (
    <div class={`${CARD} flex flex-col gap-2 [--board-row:3.75rem]`}>
      <Status shown={shown} />
      <ui.MiniBoard state={view.state} sides={sides} />
      <p class="text-muted text-sm">{ui.length(view)}</p>
      <LinkButton to={`/game/${view.id}`} tone="accent" size="large">
        {t.continue}
      </LinkButton>
    </div>
  );
}

/** A live game opens to be played on; any other opens its replay. */
export function GameCard({
  shown,
  replays,
}: {
  shown: MatchDisplay;
  replays?: number;
}): JSX.Element {
  const { view, ui, sides } = shown;
  return (
    <li class="grid min-w-0 grid-cols-1">
      <a
        href={href(`/${view.status === 'playing' ? 'game' : 'replay'}/${view.id}`)}
        class={`${CARD} flex flex-col gap-1 ring-accent [--board-row:2.75rem] hover:ring-2 active:ring-2`}
      >
        <Status shown={shown} replays={replays} />
        {view.forcedEnd?.type === 'recorded' ? (
          <Places shown={shown} />
        ) : (
          <ui.MiniBoard state={view.state} sides={sides} />
        )}
      </a>
    </li>
  );
}
