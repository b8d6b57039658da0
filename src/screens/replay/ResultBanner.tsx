import type { ComponentChildren, JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { ExclusionNote } from '../match/ExclusionNote.tsx';
import { headlineOf, type MatchDisplay, winnerOf } from '../match/match-display.ts';

interface ResultBannerProps {
  shown: MatchDisplay;
  /** Lines under the headline. */
  children: ComponentChildren;
}

/** Who won a match, on the lawn. */
export function ResultBanner({ shown, children }: ResultBannerProps): JSX.Element {
  const winner = winnerOf(shown);
  return (
    <LawnCard class="flex flex-wrap items-center gap-3 rounded-3xl p-4">
      {winner && (
        <Avatar person={winner} class="size-14 text-xl outline-3 outline-white outline-offset-2" />
      )}
      <div class="min-w-0 grow-999 basis-40 px-1">
        <h1 tabIndex={-1} class="font-extrabold text-2xl leading-tight sm:text-3xl">
          {headlineOf(shown)}
        </h1>
        {children}
        <ExclusionNote shown={shown} />
      </div>
    </LawnCard>
  );
}
