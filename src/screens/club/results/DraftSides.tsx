import type { JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { type AvatarPerson, avatarFor } from '../../../components/Avatar.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { ScoreEntry } from '../../../components/ScoreEntry.tsx';
import { Select } from '../../../components/Select.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Club } from '../../../domain/club/club.ts';
import {
  countsOf,
  type DraftProblem,
  placesOf,
  type ResultDraft,
  resizedKeeping,
  type SideDraft,
  withDropped,
} from '../../../domain/club/result-draft.ts';
import type { ResultShape } from '../../../domain/club/result-shape.ts';
import { clubText, resultText as t } from '../../../i18n/club.ts';
import { Stepper } from '../Stepper.tsx';

interface DraftProps {
  draft: ResultDraft;
  shape: ResultShape;
  onChange: (draft: ResultDraft) => void;
}

/** How many sides, players and sets the form has fields for. */
export function DraftCounts({
  draft,
  shape,
  fixedSeats,
  onChange,
}: DraftProps & { fixedSeats?: boolean }): JSX.Element {
  const counts = countsOf(draft);
  // One tap too many on "Fewer" must not cost what was typed.
  const typed = useRef(draft);
  const resize = (name: keyof typeof counts, count: number): void => {
    typed.current = withDropped(draft, typed.current);
    onChange(resizedKeeping(draft, { [name]: count }, typed.current));
  };
  const bounds = {
    sides: shape.sides,
    players: shape.players,
    sets: { min: 1, max: shape.maxSets },
  };
  const names = fixedSeats ? (['sides', 'sets'] as const) : (['sides', 'players', 'sets'] as const);
  return (
    <div class="club-steppers">
      {names.map((name) => (
        <Stepper
          key={name}
          label={t.counts[name]}
          value={counts[name]}
          bounds={bounds[name]}
          onChange={(count) => resize(name, count)}
        />
      ))}
    </div>
  );
}

interface DraftSidesProps extends DraftProps {
  club: Club;
  /** The draft, with an id for each name that is certain. */
  seated: ResultDraft;
  sideNames?: readonly string[];
  problem: Extract<DraftProblem, { side: number }> | null;
}

export function DraftSides({
  club,
  seated,
  draft,
  shape,
  sideNames,
  problem,
  onChange,
}: DraftSidesProps): JSX.Element {
  const list = useId();
  const suggestions = useMemo(
    () =>
      [
        ...new Set(club.members.flatMap(({ name, status }) => (status === 'active' ? name : []))),
      ].map((name) => <option key={name} value={name} />),
    [club],
  );
  const places = placesOf(draft, shape);
  const singles = countsOf(draft).players === 1;
  const titleOf = (side: number): string =>
    sideNames?.[side] ?? (singles ? t.player(side + 1) : t.side(side + 1));
  const nameOf = (side: number): string =>
    clubText.side(draft.sides[side]?.seats.flatMap(({ name }) => name.trim() || []) ?? []) ||
    titleOf(side);
  const changeSide = (side: number, changes: Partial<SideDraft>): void =>
    onChange({
      ...draft,
      sides: draft.sides.map((old, at) => (at === side ? { ...old, ...changes } : old)),
    });

  const personAt = (side: number, seat: number): AvatarPerson | null => {
    const { id = '', name = '' } = seated.sides[side]?.seats[seat] ?? {};
    return name.trim() ? avatarFor(name.trim(), club.memberOf.get(id)?.records[0]) : null;
  };
  const nameFields = (side: number): JSX.Element => {
    const seats = draft.sides[side]?.seats ?? [];
    return (
      <div class="flex flex-col gap-1.5">
        {!singles && <b class="px-1 text-sm">{titleOf(side)}</b>}
        {seats.map(({ name }, seat) => (
          <div key={seat} class="flex items-center gap-2">
            <Faces people={[personAt(side, seat)]} />
            <TextField
              compact
              label={singles ? titleOf(side) : t.seat(titleOf(side), seat + 1)}
              placeholder={singles ? undefined : t.player(seat + 1)}
              list={list}
              value={name}
              invalid={problem?.side === side && 'seat' in problem && problem.seat === seat}
              onInput={(typed) => changeSide(side, { seats: seats.with(seat, { name: typed }) })}
            />
          </div>
        ))}
      </div>
    );
  };
  const placeField = (side: number): JSX.Element => {
    const chosen = draft.places;
    const place = places?.[side];
    return chosen ? (
      <div class="club-place-choice">
        <Select
          label={t.placeOf(nameOf(side))}
          options={chosen.map((_, at) => [at + 1, t.place(at + 1)])}
          value={chosen[side] ?? 1}
          onPick={(picked) => onChange({ ...draft, places: chosen.with(side, picked) })}
        />
      </div>
    ) : (
      <span class="club-place" data-place={place} title={place ? t.placed(place) : undefined}>
        {place ? t.place(place) : '–'}
      </span>
    );
  };

  return (
    <>
      <ScoreEntry
        sides={draft.sides.map(({ scores }, side) => ({ name: t.scoreOf(nameOf(side)), scores }))}
        invalid={problem?.code === 'badScore' ? problem : null}
        before={nameFields}
        after={placeField}
        onChange={(side, scores) => changeSide(side, { scores })}
      />
      <datalist id={list}>{suggestions}</datalist>
    </>
  );
}
