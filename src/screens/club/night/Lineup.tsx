import type { JSX } from 'preact';
import { Icon } from '../../../components/Icon.tsx';
import { sideRating } from '../../../domain/club/ladder.ts';
import { hasEnded } from '../../../domain/club/summary.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { clubText } from '../../../i18n/club.ts';
import { formatRating } from '../../../i18n/figures.ts';
import { gameText } from '../../../i18n/play.ts';
import { namesOf, standingWord } from '../match-words.ts';
import type { ScopeProps } from '../scope.ts';

interface LineupProps extends ScopeProps {
  title: string;
  sides: string[][];
  /** Null until the game is started. */
  match: string | null;
}

/** One game of the draw: its sides with their ratings or, once it has ended, their scores. */
export function Lineup({ scope: { club, ladder }, title, sides, match }: LineupProps): JSX.Element {
  const played = match ? club.matches.findLast(({ id }) => id === match) : undefined;
  const result = played && hasEnded(played) ? played : undefined;
  const winner = result && result.standing !== 'abandoned' ? soleWinner(result.places) : null;
  return (
    <>
      <div class="flex items-baseline justify-between gap-3">
        <h3 class="font-bold text-accent">{title}</h3>
        <span class="text-muted text-sm">
          {result ? (standingWord(result.standing) ?? gameText.result) : clubText.columns.elo}
        </span>
      </div>
      <ul aria-label={title} class="flex grow flex-col gap-1">
        {(result?.sides ?? sides).map((ids, side) => (
          <li key={ids.join()} class="flex items-center gap-2">
            <bdi class="mr-auto font-semibold">{clubText.side(namesOf(club, ids))}</bdi>{' '}
            {side === winner && <Icon name="trophy" class="size-5 text-accent" />}
            <span class={`shrink-0 tabular-nums ${result ? 'font-bold' : 'text-muted'}`}>
              {result
                ? result.scores[side]
                : ladder.withheld
                  ? '–'
                  : formatRating(sideRating(ladder, ids, club.settings.start))}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
