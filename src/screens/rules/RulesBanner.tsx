import type { JSX } from 'preact';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { titleOf } from '../../games/registry.ts';
import { lobbyText } from '../../i18n/shell.ts';
import { LawnPicture } from '../lobby/LawnPicture.tsx';
import './rules-banner.css';

/** The game in a few words, on the lobby's lawn. */
export function RulesBanner({ game }: { game: string }): JSX.Element {
  const pitches: Partial<Record<string, string>> = lobbyText.pitches;
  return (
    <div class="mx-auto w-full max-w-6xl px-3 pt-1 sm:px-5 print:hidden">
      <LawnCard class="rules-banner">
        <LawnPicture game={game} isLow />
        <p>{pitches[game] ?? titleOf(game)}</p>
      </LawnCard>
    </div>
  );
}
