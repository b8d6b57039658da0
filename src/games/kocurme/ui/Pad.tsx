import type { JSX } from 'preact';
import { Choice } from '../../../components/Choice.tsx';
import { enter } from '../../../domain/core/commands.ts';
import { kocurmeText as t } from '../../../i18n/other-games.ts';
import { PauseButton } from '../../common/PauseButton.tsx';
import type { PadSlots } from '../../game-ui.ts';
import { SIDES } from '../rules/state.ts';
import { type KocurmePlayProps, nameOf, statusLine } from './words.ts';

/** Moves are made on the board, so this is only what goes on around them. */
export function Pad({ view, sides, act, ...slots }: KocurmePlayProps & PadSlots): JSX.Element {
  const paused = view.clock.paused;
  return (
    <>
      {slots.banner && <div class="game-aside">{slots.banner}</div>}
      <div class="game-status">
        <div class="flex min-w-0 flex-1 flex-col [&>.game-event]:line-clamp-1! sm:[&>.game-event]:line-clamp-2! [&>.game-event]:flex-none">
          {!slots.banner && (
            <b aria-hidden="true" class="truncate px-1 leading-tight sm:hidden">
              {statusLine(view.state, sides, paused)}
            </b>
          )}
          {slots.lastEvent}
        </div>
        {view.state.options.clock && view.status === 'playing' && (
          <PauseButton paused={paused} act={act} />
        )}
        {slots.undo}
        {slots.tools}
      </div>
    </>
  );
}

export function Options({
  view,
  sides,
  act,
  onDone,
}: KocurmePlayProps & { onDone(): void }): JSX.Element {
  const people =
    view.status === 'playing' ? SIDES.filter((side) => side !== view.state.computer) : [];
  return (
    <>
      {people.map((side) => (
        <Choice
          key={side}
          label={t.resign(nameOf(sides, side))}
          detail={t.resignHelp(nameOf(sides, 1 - side))}
          onClick={() => act((current) => enter(current, { type: 'resign', side }), onDone)}
        />
      ))}
    </>
  );
}
