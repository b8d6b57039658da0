import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { showToast } from '../../../components/Toast.tsx';
import type { Club } from '../../../domain/club/club.ts';
import type { DraftSeat, ResultDraft } from '../../../domain/club/result-draft.ts';
import { candidatesFor, certainCandidate, isInDoubt } from '../../../domain/core/find-player.ts';
import { checkName, cleanName } from '../../../domain/core/names.ts';
import { lobbyText } from '../../../i18n/shell.ts';
import { useApp } from '../../../store/use-store.ts';
import { NameQuestions } from '../NameQuestions.tsx';
import { NewGuests } from '../NewGuests.tsx';

interface TypedNames {
  /** The draft, with an id for each name that is certain. */
  seated: ResultDraft;
  /** Shown before saving, since a misspelt name would quietly become another player. */
  newcomers: string[];
  questions: JSX.Element;
  /** Asks which of the newcomers are guests. */
  guests: JSX.Element;
  /** False, after pointing at the question, while a name is in doubt. */
  checkAnswered(): boolean;
}

function withSeats(draft: ResultDraft, seats: readonly DraftSeat[]): ResultDraft {
  const rest = [...seats];
  const sides = draft.sides.map((side) => ({ ...side, seats: rest.splice(0, side.seats.length) }));
  return { ...draft, sides };
}

/** Works out whom the names in a result's form mean. */
export function useTypedNames(
  club: Club,
  draft: ResultDraft,
  onChange: (draft: ResultDraft) => void,
): TypedNames {
  const known = useApp((state) => state.players);
  const box = useRef<HTMLDivElement>(null);
  const seats = draft.sides.flatMap((side) => side.seats);
  const candidates = candidatesFor(known, seats);
  const found = seats.map((seat, position) => {
    const id = certainCandidate(candidates[position] ?? [])?.id;
    return id ? { ...seat, id } : seat;
  });
  const doubtful = seats.filter((_, position) => isInDoubt(candidates[position] ?? []));
  const wasSeated = (seat: DraftSeat): boolean => !!seat.id && !seat.isNew;
  const newNames = found.map((seat) => {
    const name = checkName(seat.name, []);
    return name.ok && !wasSeated(seat) && !doubtful.includes(seat) ? name.value : '';
  });
  const newcomers = newNames.filter(Boolean);
  const setGuests = (guests: string[]): void => {
    const marked = seats.map((seat, at) => ({
      ...seat,
      guest: guests.includes(newNames[at] ?? ''),
    }));
    onChange(withSeats(draft, marked));
  };
  return {
    seated: withSeats(draft, found),
    newcomers,
    guests: (
      <NewGuests
        names={newcomers}
        guests={newNames.filter((_, at) => seats[at]?.guest)}
        onChange={setGuests}
      />
    ),
    questions: (
      <div ref={box} class="flex flex-col gap-2 empty:hidden">
        <NameQuestions
          club={club}
          seats={seats}
          candidates={candidates}
          onPick={(position, seat) =>
            onChange(
              withSeats(draft, seats.with(position, { ...seat, isNew: !known.has(seat.id) })),
            )
          }
        />
      </div>
    ),
    checkAnswered() {
      const [first] = doubtful;
      if (!first) return true;
      showToast(lobbyText.unanswered(cleanName(first.name)));
      box.current?.querySelector<HTMLElement>('fieldset button')?.focus();
      return false;
    },
  };
}
