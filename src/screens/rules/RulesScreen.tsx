import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { DEFAULT_GAME, GAMES } from '../../games/registry.ts';
import { NotFound } from '../NotFound.tsx';
import { RulesBanner } from './RulesBanner.tsx';

export default function RulesScreen({
  game = DEFAULT_GAME,
}: {
  game?: string;
}): JSX.Element | null {
  const registration = Object.hasOwn(GAMES, game) ? GAMES[game] : undefined;
  const guide = useLoaded(() => registration?.guide(), [game]);
  if (!registration) return <NotFound />;
  return guide ? (
    <>
      <RulesBanner game={game} />
      <guide.Guide />
    </>
  ) : null;
}
