import { dequal } from 'dequal';
import { sum, sumBy } from 'es-toolkit';
import type { Outcome } from '../core/match.ts';
import { checkName, nameKey } from '../core/names.ts';
import { placesBy, soleWinner } from '../core/places.ts';
import { ok } from '../core/result.ts';
import { parseWhole } from './limits.ts';
import type { ResultShape } from './result-shape.ts';

export interface DraftSeat {
  name: string;
  /** Who sat here when the form was opened, or was picked, until the name is typed over. */
  id?: string;
  /** The id is for somebody new, who has the name of a member. */
  isNew?: boolean;
  /** If it is somebody new, they are a guest. */
  guest?: boolean;
}

export interface SideDraft {
  seats: DraftSeat[];
  /** As typed, one for each set. */
  scores: string[];
}

/** A result as it stands in the form. */
export interface ResultDraft {
  sides: SideDraft[];
  /** Null while the places follow from the scores. */
  places: number[] | null;
}

export type DraftProblem =
  | { code: 'empty' | 'tooLong' | 'duplicate'; side: number; seat: number }
  | { code: 'badScore'; side: number; set: number }
  | { code: 'tie' | 'tooMuch' };

export type CheckedDraft =
  { ok: true; value: { sides: DraftSeat[][]; outcome: Outcome } } | ({ ok: false } & DraftProblem);

export type DraftCounts = Record<'sides' | 'players' | 'sets', number>;

export function countsOf({ sides }: ResultDraft): DraftCounts {
  return {
    sides: sides.length,
    players: Math.max(0, ...sides.map(({ seats }) => seats.length)),
    sets: sides[0]?.scores.length ?? 0,
  };
}

function fitted<Item>(items: readonly Item[], length: number, blank: Item): Item[] {
  return Array.from({ length }, (_, position) => items[position] ?? blank);
}

/** Adds blank fields or drops the last ones, and keeps what is typed in the rest. */
export function resized(draft: ResultDraft, changes: Partial<DraftCounts>): ResultDraft {
  const counts = { ...countsOf(draft), ...changes };
  const sides = fitted(draft.sides, counts.sides, { seats: [], scores: [] }).map(
    ({ seats, scores }) => ({
      seats: fitted(seats, changes.players ?? (seats.length || counts.players), { name: '' }),
      scores: fitted(scores, counts.sets, ''),
    }),
  );
  const places = draft.places && fitted(draft.places, counts.sides, counts.sides);
  return { sides, places: places?.map((place) => Math.min(place, counts.sides)) ?? null };
}

function overlaid<Item>(items: readonly Item[], under: readonly Item[] = []): Item[] {
  return [...items, ...under.slice(items.length)];
}

/** Every field of the draft, and beyond them those of an earlier, larger one. */
export function withDropped(draft: ResultDraft, earlier: ResultDraft): ResultDraft {
  const sides = draft.sides.map(({ seats, scores }, side) => ({
    seats: overlaid(seats, earlier.sides[side]?.seats),
    scores: overlaid(scores, earlier.sides[side]?.scores),
  }));
  return { ...draft, sides: overlaid(sides, earlier.sides) };
}

/** Like `resized`, but a field that comes back has what `typed` holds for it. */
export function resizedKeeping(
  draft: ResultDraft,
  changes: Partial<DraftCounts>,
  typed: ResultDraft,
): ResultDraft {
  const fresh = resized(draft, changes);
  const sides = fresh.sides.map(({ seats, scores }, side) => ({
    seats: seats.map((seat, at) => typed.sides[side]?.seats[at] ?? seat),
    scores: scores.map((score, at) => typed.sides[side]?.scores[at] ?? score),
  }));
  return { ...fresh, sides };
}

export function blankDraft({ sides, players }: ResultShape): ResultDraft {
  return resized({ sides: [], places: null }, { sides: sides.min, players: players.min, sets: 1 });
}

export function totalsOf(sets: readonly (readonly number[])[]): number[] {
  return (sets[0] ?? []).map((_, side) => sumBy(sets, (set) => set[side] ?? 0));
}

/** Most sets won comes first, then most points. */
export function placesFrom(sets: readonly number[][]): number[] {
  const winners = sets.map((set) => soleWinner(placesBy(set, (a, b) => b - a)));
  const sides = totalsOf(sets).map((points, side) => ({
    points,
    won: winners.filter((winner) => winner === side).length,
  }));
  return placesBy(sides, (a, b) => b.won - a.won || b.points - a.points);
}

export function draftOf(
  sides: readonly DraftSeat[][],
  { places, scores, sets }: Outcome,
): ResultDraft {
  const played = sets?.length ? sets : [scores];
  const typed = (side: number): string[] => played.map((set) => `${set[side] ?? ''}`);
  return {
    sides: sides.map((seats, side) => ({ seats, scores: typed(side) })),
    places: dequal(placesFrom(played), places) ? null : places,
  };
}

/** For each set, every side's score; null where it is missing or wrong. */
function scoresBySet({ sides }: ResultDraft, { maxScore }: ResultShape): (number | null)[][] {
  return (sides[0]?.scores ?? []).map((_, set) =>
    sides.map(({ scores }) => parseWhole(scores[set] ?? '', { min: 0, max: maxScore })),
  );
}

const isComplete = (set: (number | null)[]): set is number[] => !set.includes(null);

/** The places as they would be saved; null while the scores that decide them are incomplete. */
export function placesOf(draft: ResultDraft, shape: ResultShape): number[] | null {
  // Chosen places can have gaps, as in 1, 3, 3, which closing up makes 1, 2, 2.
  if (draft.places) return placesBy(draft.places, (a, b) => a - b);
  const sets = scoresBySet(draft, shape);
  return sets.every(isComplete) ? placesFrom(sets) : null;
}

/** Places that are chosen make a result on their own. */
function hasOnlyPlaces({ places, sides }: ResultDraft): boolean {
  return places !== null && sides.every(({ scores }) => scores.every((score) => !score.trim()));
}

export function checkDraft(draft: ResultDraft, shape: ResultShape): CheckedDraft {
  const sets = hasOnlyPlaces(draft) ? [] : scoresBySet(draft, shape);
  const seated: DraftSeat[] = [];
  const sides: DraftSeat[][] = [];
  for (const [side, { seats }] of draft.sides.entries()) {
    const before = seated.length;
    // Teams need not be of one size, so a side that has players enough may leave seats empty.
    const hasEnough = seats.filter(({ name }) => name.trim()).length >= shape.players.min;
    for (const [seat, { name: typed, id, isNew, guest }] of seats.entries()) {
      if (hasEnough && !typed.trim()) continue;
      const name = id ? ok(typed) : checkName(typed, []);
      if (!name.ok) return { ...name, side, seat };
      // Two who were in the match already may well have the same name.
      const isSame = (other: DraftSeat): boolean =>
        !(id && other.id) && nameKey(other.name) === nameKey(name.value);
      if (seated.some(isSame)) return { ok: false, code: 'duplicate', side, seat };
      seated.push({
        name: name.value,
        ...(id && { id }),
        ...(isNew && { isNew }),
        ...(guest && { guest }),
      });
    }
    sides.push(seated.slice(before));
    const set = sets.findIndex((scores) => scores[side] === null);
    if (set >= 0) return { ok: false, code: 'badScore', side, set };
  }

  const scored = sets.filter(isComplete);
  const sums = scored.map(sum);
  if (Math.max(...sums) > (shape.maxTotal ?? Infinity)) return { ok: false, code: 'tooMuch' };
  const places = placesOf(draft, shape) ?? [];
  if (soleWinner(places) === null && !shape.allowsTie(scored)) return { ok: false, code: 'tie' };
  const outcome = { places, scores: totalsOf(scored), ...(scored.length > 1 && { sets: scored }) };
  return ok({ sides, outcome });
}
