import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type AvatarPerson, avatarFor } from '../../../components/Avatar.tsx';
import type { Club } from '../../../domain/club/club.ts';
import type { Bounds } from '../../../domain/club/limits.ts';
import { candidatesFor, certainCandidate, isInDoubt } from '../../../domain/core/find-player.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import { readEntrantText } from '../../../domain/formats/sheets/import/entrant-text.ts';
import {
  type EntrantDraft,
  type SeatedLineup,
  seatedLineups,
  withAnswer,
} from '../../../domain/tournaments/entrant-draft.ts';
import type { Lineup } from '../../../domain/tournaments/tournament.ts';
import { lobbyText } from '../../../i18n/shell.ts';
import { useApp } from '../../../store/use-store.ts';
import { NameQuestions } from '../../club/NameQuestions.tsx';
import { NewGuests } from '../../club/NewGuests.tsx';
import { namedLineups } from '../words.ts';
import { checkEntrants } from './checks.ts';
import { ListPreview } from './ListPreview.tsx';

export interface EntrantsInput {
  club: Club;
  size: Bounds;
  draft: EntrantDraft;
  /** Those who have entered before. */
  present?: readonly Lineup[];
  onChange: (draft: EntrantDraft) => void;
}

export interface ReadEntrants {
  /** A refusal's code is its message. */
  lineups: Result<SeatedLineup[]>;
  count: number;
  /** Everybody in the list. */
  people: AvatarPerson[];
  /** The members who are in the list or have entered before, by id. */
  taken: ReadonlySet<string | undefined>;
  /** Shows how the list is read, and asks about each name that may mean several people. */
  questions: JSX.Element;
}

/** Works out whom a list of entrants means. */
export function useEntrants({
  club,
  size,
  draft,
  present = [],
  onChange,
}: EntrantsInput): ReadEntrants {
  const known = useApp((state) => state.players);
  const text = useMemo(() => {
    const members = club.members.filter(({ status }) => status !== 'deleted').map(labelOf);
    return readEntrantText(draft, { size, members, present: namedLineups(club, present) });
  }, [club, draft, size.min, size.max]);
  const named = checkEntrants(text, size);
  const lineups = seatedLineups(draft, club, named.ok ? named.value : []);
  const seats = lineups.flatMap((lineup) => lineup.seats);
  const candidates = candidatesFor(known, seats);
  const doubtful = seats.find((_, position) => isInDoubt(candidates[position] ?? []));
  const answered = doubtful ? refuse(lobbyText.unanswered(doubtful.name)) : ok(lineups);
  const ids = seats.map(
    ({ id }, position) => id ?? certainCandidate(candidates[position] ?? [])?.id,
  );
  const newcomers = seats.filter(
    (_, position) => !known.has(ids[position] ?? '') && !isInDoubt(candidates[position] ?? []),
  );
  return {
    lineups: named.ok ? answered : named,
    count: lineups.length,
    people: seats.map(({ name }, position) => avatarFor(name, known.get(ids[position] ?? ''))),
    taken: new Set([
      ...present.flatMap(({ players }) => players.map((id) => club.memberOf.get(id)?.id)),
      ...ids,
    ]),
    questions: (
      <>
        <ListPreview read={text} draft={draft} onChange={onChange} />
        <NameQuestions
          club={club}
          seats={seats}
          candidates={candidates}
          onPick={(position, { id }) =>
            onChange(withAnswer(draft, seats[position]?.name ?? '', id))
          }
        />
        <NewGuests
          names={newcomers.map(({ name }) => name)}
          guests={newcomers.flatMap(({ name, guest }) => (guest ? name : []))}
          onChange={(guests) => onChange({ ...draft, guests })}
        />
      </>
    ),
  };
}
