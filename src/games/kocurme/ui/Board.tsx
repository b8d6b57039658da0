import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { enter } from '../../../domain/core/commands.ts';
import { kocurmeText as t } from '../../../i18n/other-games.ts';
import type { BoardProps, LiveBoardProps } from '../../game-ui.ts';
import { stonesIn } from '../rules/board.ts';
import type { KocurmeCommand, KocurmeEntry } from '../rules/entries.ts';
import { sowingOf } from '../rules/sow.ts';
import { type KocurmeState, playablePits, SIDES, storesOf, viewerOf } from '../rules/state.ts';
import { Seat } from './Seat.tsx';
import { useClocks } from './use-clocks.ts';
import { useComputerMove } from './use-computer.ts';
import { usePitPress } from './use-pit-press.ts';
import { useSowing } from './use-sowing.ts';
import { Wood, WoodPicture } from './Wood.tsx';
import { nameOf, statusLine, wellName } from './words.ts';
import './board.css';

export function Board({
  state,
  sides,
  live,
  act,
  seat,
}: LiveBoardProps<KocurmeState, KocurmeEntry>): JSX.Element {
  const frame = useSowing(state);
  const clocks = useClocks(state, live);
  const viewer = seat?.side ?? viewerOf(state);
  const position =
    (act || seat?.play) && live?.status === 'playing' ? live.match.events.length : null;
  const play = (command: KocurmeCommand): void =>
    seat ? seat.play?.(command) : act?.((view) => enter(view, command));

  // A reply would end the pause.
  const paused = live?.status === 'playing' && live.clock.paused;
  const reply = useComputerMove(state, paused ? null : position);
  useEffect(() => {
    if (reply !== null && !frame) play({ type: 'sow', pit: reply });
  }, [reply, position, !frame]);

  const { turn } = state;
  // While a move is animated no pit is a button, so a tap then cannot play anything.
  const playable =
    position !== null && !frame && turn !== state.computer ? playablePits(state) : [];
  const table = useRef<HTMLDivElement>(null);
  const keyboardInUse = useRef(false);
  const { previewed, handlersFor } = usePitPress((pit, byKeyboard) => {
    keyboardInUse.current = byKeyboard;
    play({ type: 'sow', pit });
  });
  // The button that had the focus has gone, so the next turn's first pit takes it.
  useEffect(() => {
    if (keyboardInUse.current && document.activeElement === document.body)
      table.current?.querySelector('button')?.focus();
  }, [playable.join()]);

  const wells = frame?.wells ?? state.wells;
  const previews = previewed !== null && playable.includes(previewed);
  return (
    <div ref={table} class="table-top">
      <div class="table-seats">
        {SIDES.map((side) => (
          <Seat
            key={side}
            state={state}
            sides={sides}
            side={side}
            near={side === viewer}
            saysWho={seat !== undefined || state.computer !== null}
            stored={storesOf({ wells })[side] ?? 0}
            secondsLeft={clocks[side] ?? null}
          />
        ))}
        <p class="table-turn">{live?.forcedEnd ? '' : statusLine(state, sides, paused && !seat)}</p>
        <fieldset aria-label={t.board} aria-busy={frame !== null} class="table-wood">
          <Wood
            wells={wells}
            viewer={viewer}
            labelOf={(well) => t.holds(wellName(well, sides), stonesIn(wells, well))}
            handlersFor={(well) => (playable.includes(well) ? handlersFor(well) : undefined)}
            marks={frame?.marks}
            preview={
              previews ? sowingOf(wells, previewed, state.options.bothStores === true) : null
            }
            lastPlayed={state.last?.pit}
          />
        </fieldset>
      </div>
    </div>
  );
}

export function MiniBoard({ state, sides }: BoardProps<KocurmeState>): JSX.Element {
  const viewer = viewerOf(state);
  const stores = storesOf(state);
  return (
    <div class="grid grid-cols-1 gap-1 py-1">
      <p class="flex justify-between gap-3 font-bold">
        {[1 - viewer, viewer].map((side) => (
          <span key={side} class="flex min-w-0 gap-1.5">
            <bdi class="truncate lg:wrap-anywhere lg:whitespace-normal">{nameOf(sides, side)}</bdi>{' '}
            <span class="shrink-0">{stores[side]}</span>{' '}
          </span>
        ))}
      </p>
      <WoodPicture label={t.board} wells={state.wells} viewer={viewer} />
    </div>
  );
}
