import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { loadRules } from '../../store/rules.ts';
import { useHash } from '../account/use-hash.ts';
import { InvitationPage } from './InvitationPage.tsx';
import { Connecting, NoSeat } from './NoSeat.tsx';
import { OnlineBoard } from './OnlineBoard.tsx';
import { useOnlineGame } from './use-online-game.ts';

function Seated({ id }: { id: string }): JSX.Element {
  const [token] = useHash();
  const { state, ...rest } = useOnlineGame(id, token);
  const hasRules = useLoaded(() => loadRules().then(() => true), []);
  const { problem } = rest;
  if (problem === 'NOT_FOUND' || problem === 'SEAT_TAKEN') return <NoSeat id={id} why={problem} />;
  if (!state || !hasRules) return <Connecting problem={problem} />;
  const Screen = state.events.length > 0 ? OnlineBoard : InvitationPage;
  return <Screen connection={{ ...rest, state }} />;
}

/** `/game/:id` for an online game, from its invitation to its result. */
export default function OnlineScreen({ id }: { id: string }): JSX.Element {
  return <Seated key={id} id={id} />;
}
