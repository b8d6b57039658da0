import type { JSX } from 'preact';
import { Avatar } from '../../../components/Avatar.tsx';
import { molkkyText, molkkyPlayText as t } from '../../../i18n/molkky.ts';
import type { BoardProps, Side } from '../../game-ui.ts';
import { throwsLeft } from '../rules/molkkout.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import {
  inMolkkout,
  isOnLastChance,
  type MolkkyState,
  pointsNeeded,
  sideAt,
  throwerOf,
} from '../rules/state.ts';
import { sideOnDeck } from '../rules/turns.ts';
import { playerAt, throwerName } from './names.ts';

type TurnBannerProps = BoardProps<MolkkyState> & { due: number; typed: string };

/** A side can throw twice running, in Mölkkout or after a lost throw: then it is the next team-mate. */
function nameOnDeck(state: MolkkyState, sides: readonly Side[], due: number): string | null {
  const side = sideOnDeck(state, due);
  if (side === null) return null;
  if (side !== due) return throwerName(state, sides, side);
  const team = sideAt(state, due);
  return playerAt(sides, due, throwerOf({ ...team, lastThrower: throwerOf(team) }));
}

export function TurnBanner({ state, sides, due, typed }: TurnBannerProps): JSX.Element {
  const thrower = sides[due]?.avatars[throwerOf(sideAt(state, due))];
  const shootOut = inMolkkout(state);
  const onLastMiss = isOnLastChance(state, due);
  const needs = shootOut
    ? molkkyText.throwsLeft(throwsLeft(state, due))
    : (onLastMiss ? t.lastChance : t.needs)(pointsNeeded(state, due));
  const canFinish = !shootOut && pointsNeeded(state, due) <= PIN_COUNT;
  const tone = onLastMiss
    ? 'font-bold text-danger'
    : canFinish
      ? 'font-bold text-accent'
      : 'text-muted';
  const onDeck = nameOnDeck(state, sides, due);
  // The inner box is laid out alone, which the grid's own item could not be.
  return (
    <div>
      <div class="flex h-full items-center gap-2.5 px-1 leading-tight contain-size contain-layout">
        {thrower && <Avatar person={thrower} class="size-10 text-base" />}
        <div class="min-w-0 flex-1">
          <p class="truncate font-bold text-xl leading-6">
            {molkkyText.toThrow(throwerName(state, sides, due))}
          </p>
          <p class={`truncate text-sm ${tone}`}>
            {typed ? <kbd class="font-bold font-sans text-accent">{t.typed(typed)}</kbd> : needs}
          </p>
        </div>
        {onDeck && (
          <p class="max-w-[25%] text-right text-muted text-sm leading-tight">
            {t.next} <b class="block truncate text-ink">{onDeck}</b>
          </p>
        )}
      </div>
    </div>
  );
}
