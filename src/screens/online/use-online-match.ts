import { useMemo } from 'preact/hooks';
import { newPlayer } from '../../domain/core/find-player.ts';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import { append } from '../../domain/core/match.ts';
import { moveAs } from '../../domain/core/online.ts';
import { byId } from '../../domain/records/kinds.ts';
import { now } from '../../store/clock-and-ids.ts';
import { rulesFor } from '../../store/rules.ts';
import { type MatchDisplay, useShown } from '../match/match-display.ts';
import type { Connection } from './use-online-game.ts';

function viewOf({ state, unsent, skew }: Connection): MatchView {
  const { id, events, side } = state;
  let view = foldWith(rulesFor, { id, events });
  const made = unsent?.position === events.length ? moveAs(view, side, unsent.command) : null;
  if (made?.ok) view = foldWith(rulesFor, append(view.match, made.value, now() - skew), view);
  // The board counts down by this device's clock, and the log has the server's times.
  const at = view.clock.at + skew;
  // The opponent's clock does not run until the server has the move.
  return { ...view, clock: { ...view.clock, at, paused: view.clock.paused || made !== null } };
}

/** The server's match, with this device's move in it while that is on its way. */
export function useOnlineMatch(connection: Connection): MatchDisplay | undefined {
  const { state, unsent, skew } = connection;
  const view = useMemo(() => viewOf(connection), [state, unsent, skew]);
  const players = useMemo(
    () =>
      byId(state.people.flatMap((one) => (one ? newPlayer(one.id, one.name, 0, one.look) : []))),
    [state],
  );
  return useShown([view], players)?.[0];
}
