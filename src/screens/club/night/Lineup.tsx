import type { ComponentChildren, JSX } from 'preact';
import { Faces } from '../../../components/Faces.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { PinCard } from '../../../components/lawn/PinCard.tsx';
import { sideRating } from '../../../domain/club/ladder.ts';
import { hasEnded } from '../../../domain/club/summary.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { clubText, nightText } from '../../../i18n/club.ts';
import { formatRating } from '../../../i18n/figures.ts';
import { gameText } from '../../../i18n/play.ts';
import { facesOf } from '../MemberLink.tsx';
import { namesOf, standingWord } from '../match-words.ts';
import type { ScopeProps } from '../scope.ts';

interface LineupProps extends ScopeProps {
  /** In the draw, from 0. */
  position: number;
  sides: string[][];
  /** Null until the game is started. */
  match: string | null;
  /** Its button. */
  children: ComponentChildren;
}

/** One game of the draw: its sides with their ratings or, once it has ended, their scores. */
export function Lineup({
  scope: { club, ladder },
  position,
  sides,
  match,
  children,
}: LineupProps): JSX.Element {
  const played = match ? club.matches.findLast(({ id }) => id === match) : undefined;
  const result = played && hasEnded(played) ? played : undefined;
  const winner = result && result.standing !== 'abandoned' ? soleWinner(result.places) : null;
  const title = nightText.game(position + 1);
  const heading = (
    <>
      <h3 class="grow font-bold text-xl">{title}</h3>
      <span class="text-muted text-sm">
        {result ? (standingWord(result.standing) ?? gameText.result) : clubText.columns.elo}
      </span>
    </>
  );
  return (
    <PinCard number={position + 1} heading={heading}>
      <ul aria-label={title} class="flex grow flex-col gap-2">
        {(result?.sides ?? sides).map((ids, side) => (
          <li key={ids.join()} class="flex items-center gap-2">
            <Faces people={facesOf(club, ids)} class="text-lg" />
            <bdi class="mr-auto font-bold text-lg leading-tight">
              {clubText.side(namesOf(club, ids))}
            </bdi>{' '}
            {side === winner && <Icon name="trophy" class="size-5 text-accent" />}
            <span class={`shrink-0 tabular-nums ${result ? 'font-bold text-2xl' : 'text-muted'}`}>
              {result
                ? result.scores[side]
                : ladder.withheld
                  ? '–'
                  : formatRating(sideRating(ladder, ids, club.settings.start))}
            </span>
          </li>
        ))}
      </ul>
      {children}
    </PinCard>
  );
}
