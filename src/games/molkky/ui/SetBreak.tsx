import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { undo } from '../../../domain/core/commands.ts';
import { molkkyText, molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { gameText } from '../../../i18n/play.ts';
import type { BoardProps } from '../../game-ui.ts';
import { setsWon, totalPoints } from '../rules/outcome.ts';
import { molkkoutIsNext, nextOrder, nextStarter } from '../rules/sets.ts';
import { type MolkkyState, sideAt } from '../rules/state.ts';
import { nameOf, playerAt } from './names.ts';
import { Reprieve } from './Reprieve.tsx';
import { commandSender } from './send-command.ts';
import { prompt } from './summary.ts';
import type { MolkkyPlayProps } from './words.ts';

function Standing({ state, sides }: BoardProps<MolkkyState>): JSX.Element {
  const columns = [molkkyText.set(state.set + 1), t.sets, t.total];
  return (
    <div class="shrink-0 rounded-2xl bg-surface px-3 py-2">
      <table class="w-full table-fixed text-right tabular-nums">
        <thead class="text-muted text-sm">
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col" class="w-[3.25rem] font-semibold">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody class="font-bold text-xl">
          {sides.map(({ name }, side) => (
            <tr key={side}>
              <th
                scope="row"
                class="truncate py-1 text-left text-base lg:wrap-anywhere lg:whitespace-normal"
              >
                <bdi>{name}</bdi>
              </th>
              <td>{state.results.at(-1)?.scores[side]}</td>
              <td>{setsWon(state, side)}</td>
              <td>{totalPoints(state, side)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** One place up the order; the first goes to the back. */
function movedUp(seats: readonly number[], place: number): number[] {
  const others = seats.toSpliced(place, 1);
  return others.toSpliced(
    place === 0 ? others.length : place - 1,
    0,
    ...seats.slice(place, place + 1),
  );
}

interface LineupsProps extends BoardProps<MolkkyState> {
  lineups: number[][];
  onChange: (lineups: number[][]) => void;
}

function Lineups({ state, sides, lineups, onChange }: LineupsProps): JSX.Element | null {
  const teams = nextOrder(state)
    .map((side) => {
      const { retired } = sideAt(state, side);
      return {
        side,
        retired,
        seats: (lineups[side] ?? []).filter((seat) => !retired.includes(seat)),
      };
    })
    .filter(({ seats }) => seats.length > 1);
  if (teams.length === 0) return null;
  return (
    <>
      <p class="text-muted text-sm">{t.lineupHelp}</p>
      {teams.map(({ side, retired, seats }) => (
        <fieldset
          key={side}
          aria-label={t.lineup(nameOf(sides, side))}
          class="flex min-w-0 flex-wrap gap-1.5"
        >
          {seats.map((seat, place) => (
            <Button
              key={seat}
              data-once
              class="min-w-0 max-w-full grow"
              onClick={() => onChange(lineups.with(side, [...movedUp(seats, place), ...retired]))}
            >
              <span class="text-muted">{place + 1}</span>{' '}
              <bdi class="truncate lg:wrap-anywhere lg:whitespace-normal">
                {playerAt(sides, side, seat)}
              </bdi>
            </Button>
          ))}
        </fieldset>
      ))}
    </>
  );
}

/** The card between two sets. Closed, it leaves a banner, so that the sheet can be reached. */
export function SetBreak(play: MolkkyPlayProps): JSX.Element {
  const { view, sides, act } = play;
  const { state } = view;
  const [open, setOpen] = useState(true);
  const lineups = state.sides.map(({ lineup }) => lineup);
  // Each change is logged, so that a reload or another phone finds it. It moves the buttons.
  const reorder = (changed: number[][]): void =>
    commandSender(play, shieldLastTap)({ type: 'reorder', lineups: changed });
  const headline = prompt(state, sides);
  const next = (
    <Button
      data-once
      tone="accent"
      size={open ? 'large' : 'normal'}
      class={open ? 'basis-1/2' : 'leading-none'}
      onClick={() => commandSender(play)({ type: 'startSet' })}
    >
      {molkkoutIsNext(state) ? t.startMolkkout : t.nextSet}
    </Button>
  );
  if (!open) {
    return (
      <div class="flex items-center gap-1.5 pl-1">
        <p class="line-clamp-2 min-w-0 flex-1 font-bold leading-tight">
          {molkkoutIsNext(state) ? t.tiedShort : headline}
        </p>
        <Button class="shrink-0" onClick={() => setOpen(true)}>
          {t.sets}
        </Button>
        {next}
      </div>
    );
  }
  const footer = (
    <>
      <Button size="large" data-once data-undo onClick={() => act(undo, shieldLastTap)}>
        <Icon name="undo" />
        {gameText.undo}
      </Button>
      {next}
    </>
  );
  return (
    <div>
      <Dialog title={headline} onClose={() => setOpen(false)} footer={footer}>
        <Standing state={state} sides={sides} />
        <p class="font-semibold">{t.startsNext(nameOf(sides, nextStarter(state)))}</p>
        <Lineups state={state} sides={sides} lineups={lineups} onChange={reorder} />
        <Reprieve {...play} />
      </Dialog>
    </div>
  );
}
