import type { JSX } from 'preact';
import type { RosterSeat } from '../../storage/device/roster.ts';
import { rosterCandidates } from '../../storage/device/seating.ts';
import { useClub } from '../../store/club/club.ts';
import { useApp } from '../../store/use-store.ts';
import { NameQuestions } from './NameQuestions.tsx';

interface RosterQuestionsProps {
  onPick: (seatId: string, picked: RosterSeat) => void;
}

/** For the lobby, which loads it only when it has to: telling people apart takes their games. */
export function RosterQuestions({ onPick }: RosterQuestionsProps): JSX.Element | null {
  const club = useClub();
  const known = useApp((state) => state.players);
  const roster = useApp(({ index }) => index.roster);
  if (!club) return null;
  return (
    <NameQuestions
      club={club}
      seats={roster.map(({ name, typed }) => ({ name: typed ?? name }))}
      candidates={rosterCandidates(known, roster)}
      onPick={(position, picked) => onPick(roster[position]?.id ?? '', picked)}
    />
  );
}
