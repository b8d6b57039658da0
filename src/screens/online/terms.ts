import { useLoaded } from '../../components/use-loaded.ts';
import type { OnlineGame, OnlinePerson } from '../../domain/core/online.ts';
import { titleOf } from '../../games/registry.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { matchText } from '../../i18n/play.ts';
import { loadSetup } from '../lobby/setup/load.ts';

/** Null for a guest who has not come yet. */
export const opponentIn = ({ people, side }: OnlineGame): OnlinePerson | null =>
  people[1 - side] ?? null;

export const opponentName = (game: OnlineGame): string => opponentIn(game)?.name ?? '';

/** Such as "Köçürme · 5 min + 3 s · Rated". */
export function useTerms({ game, options, rated }: OnlineGame): string {
  const setup = useLoaded(() => loadSetup(game), [game]);
  const rules = setup?.summary(setup.choicesFor(options), []);
  return [titleOf(game), rules, rated ? matchText.rated : matchText.unrated]
    .filter(Boolean)
    .join(' · ');
}

export function invitationWords(game: OnlineGame): string {
  const name = opponentName(game);
  if (game.phase === 'declined') return game.isHost ? t.declinedBy(name) : t.youDeclined;
  if (!game.isHost) return t.invitedBy(name);
  return name ? t.waitingFor(name) : t.waitingForGuest;
}
