import type { JSX } from 'preact';
import type { Club } from '../../domain/club/club.ts';
import { isInDoubt, type PlayerCandidate, type TypedSeat } from '../../domain/core/find-player.ts';
import { cleanName, labelOf } from '../../domain/core/names.ts';
import { newId } from '../../store/clock-and-ids.ts';
import { WhoIsIt } from './WhoIsIt.tsx';

interface NameQuestionsProps {
  club: Club;
  seats: readonly TypedSeat[];
  /** From `candidatesFor`. */
  candidates: readonly PlayerCandidate[][];
  onPick: (position: number, seat: TypedSeat & { id: string }) => void;
}

/** A question for each typed name that is in doubt, and a note for each that was merged away. */
export function NameQuestions({
  club,
  seats,
  candidates,
  onPick,
}: NameQuestionsProps): JSX.Element {
  const questions = seats.map(({ name }, position) => {
    const found = candidates[position] ?? [];
    if (!isInDoubt(found) && found[0]?.by !== 'merge') return null;
    const typed = cleanName(name);
    return (
      <WhoIsIt
        key={position}
        club={club}
        typed={typed}
        candidates={found}
        onPick={(member) =>
          onPick(position, { id: member?.id ?? newId(), name: member ? labelOf(member) : typed })
        }
      />
    );
  });
  return <>{questions}</>;
}
