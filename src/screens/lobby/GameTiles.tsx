import type { JSX } from 'preact';
import { GAMES, titleOf } from '../../games/registry.ts';
import { lobbyText as t } from '../../i18n/shell.ts';

export function GameTiles({
  game,
  onPick,
}: {
  game: string;
  onPick: (game: string) => void;
}): JSX.Element {
  return (
    <fieldset aria-label={t.games} class="flex min-w-0 flex-wrap gap-2">
      {Object.entries(GAMES).map(([id, { emblem }]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === game}
          onClick={() => onPick(id)}
          class="flex min-h-11 flex-[1_1_5rem] flex-col items-center justify-center rounded-2xl bg-surface py-1 font-bold text-muted text-sm ring-accent ring-inset hover:text-ink aria-pressed:text-accent aria-pressed:ring-2 tall:py-2 tall:text-base"
        >
          <svg viewBox="0 0 24 24" aria-hidden="true" class="size-5 fill-current tall:size-6">
            <path d={emblem} />
          </svg>
          {titleOf(id)}
        </button>
      ))}
    </fieldset>
  );
}
