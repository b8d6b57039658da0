import type { JSX } from 'preact';
import { Avatar } from '../../../components/Avatar.tsx';
import { molkkyText } from '../../../i18n/molkky.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky-play.ts';
import type { BoardProps } from '../../game-ui.ts';
import { type MolkkyState, nextSideAfter, pointsNeeded, sideAt } from '../rules/state.ts';
import { nameOf } from './words.ts';

type TurnBannerProps = BoardProps<MolkkyState> & { due: number; typed: string };

export function TurnBanner({ state, sides, due, typed }: TurnBannerProps): JSX.Element {
  const thrower = sides[due];
  const onLastMiss = sideAt(state, due).misses + 1 === state.options.missLimit;
  const needs = (onLastMiss ? t.lastChance : t.needs)(pointsNeeded(state, due));
  return (
    <div class="flex items-center gap-2.5 px-1 leading-tight">
      {thrower && <Avatar person={thrower} class="size-10 text-base" />}
      <div class="min-w-0 flex-1">
        <p class="truncate font-bold text-xl leading-6">{molkkyText.toThrow(nameOf(sides, due))}</p>
        <p
          class={`truncate text-sm ${onLastMiss && !typed ? 'font-bold text-danger' : 'text-muted'}`}
        >
          {typed ? <kbd class="font-bold font-sans text-accent">{t.typed(typed)}</kbd> : needs}
        </p>
      </div>
      <p class="max-w-[25%] text-right text-muted text-sm leading-tight">
        {t.next} <b class="block truncate text-ink">{nameOf(sides, nextSideAfter(state, due))}</b>
      </p>
    </div>
  );
}
