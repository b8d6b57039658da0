import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shareText as t } from '../../i18n/results.ts';
import { incidentsOf } from '../match/incidents.ts';
import type { MatchDisplay } from '../match/match-display.ts';

/** What the text and the link hold beyond the card, so that the sender can read it first. */
export function SharedContents({
  games,
  text,
}: {
  games: readonly MatchDisplay[];
  text: string;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="text-sm" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="min-h-11 cursor-pointer content-center font-semibold">{t.contents}</summary>
      {open && (
        <div class="grid grid-cols-1 gap-2">
          <p class="whitespace-pre-wrap rounded-2xl bg-surface p-3">{text}</p>
          <p class="text-muted">{t.inLink}</p>
          <ul class="grid list-disc grid-cols-1 gap-1 pl-5 empty:hidden">
            {games.flatMap((game) =>
              incidentsOf(game).map(({ id, words }) => (
                <li key={`${game.view.id} ${id}`}>{words}</li>
              )),
            )}
          </ul>
        </div>
      )}
    </details>
  );
}
