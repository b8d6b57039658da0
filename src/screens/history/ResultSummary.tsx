import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';
import { CARD } from '../../components/Page.tsx';
import { formatShortDate } from '../../i18n/figures.ts';
import { formatTime } from '../../i18n/format.ts';
import { historyText as t } from '../../i18n/results.ts';
import { dayOf } from '../../platform/calendar.ts';
import { now } from '../../store/clock-and-ids.ts';
import { ExclusionNote } from '../match/ExclusionNote.tsx';
import { incidentsOf } from '../match/incidents.ts';
import { headlineOf, lengthOf, type MatchDisplay, winnerOf } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';

/** One game of a session. Its buttons are the children. */
export function ResultSummary({
  shown,
  children,
}: {
  shown: MatchDisplay;
  children: ComponentChildren;
}): JSX.Element {
  const { playedAt } = shown.view.setup;
  const incidents = incidentsOf(shown);
  return (
    <article class={`${CARD} flex min-w-0 flex-col gap-3`}>
      <div>
        <h3 class="flex items-center gap-2 font-bold text-xl leading-tight">
          {winnerOf(shown) && <Icon name="trophy" class="size-5 text-accent" />}
          {headlineOf(shown)}
        </h3>
        <p class="text-muted text-sm">
          {dayOf(playedAt) !== dayOf(now()) && `${formatShortDate(playedAt)} · `}
          {formatTime(playedAt)} · {lengthOf(shown)}
        </p>
        <ExclusionNote shown={shown} />
      </div>
      <Places shown={shown} />
      {incidents.length > 0 && (
        <ul aria-label={t.incidents} class="grid gap-1 border-raised border-t pt-2 text-sm">
          {incidents.map(({ id, words }) => (
            <li key={id} class="flex gap-2">
              <Icon name="flag" class="mt-0.5 size-4 text-danger" />
              {words}
            </li>
          ))}
        </ul>
      )}
      <div class="mt-auto flex flex-wrap gap-1.5">{children}</div>
    </article>
  );
}
