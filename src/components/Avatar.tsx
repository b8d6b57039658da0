import { sumBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { initials } from '../domain/core/names.ts';
import { withoutIsolates } from '../i18n/isolate.ts';

export interface AvatarPerson {
  name: string;
  hue: number;
}

const HUES = 12;
/** In steps of five twelfths of the colour wheel, so that neighbours differ clearly. */
const hueOf = (slot: number): number => (slot * 150 + 20) % 360;

/** A name keeps its colour from game to game, unless it is too like another in the group. */
export function withColours(names: readonly string[]): AvatarPerson[] {
  const hues = new Map<string, number>();
  for (const name of names.toSorted()) {
    const own = sumBy([...withoutIsolates(name)], (letter) => letter.charCodeAt(0));
    const choices = Array.from({ length: HUES }, (_, step) => hueOf(own + step));
    const taken = [...hues.values()];
    const clearBy = (gap: number): number | undefined =>
      choices.find((hue) => taken.every((other) => (hue - other + 360 + gap) % 360 > 2 * gap));
    hues.set(name, clearBy(30) ?? clearBy(0) ?? hueOf(own));
  }
  return names.map((name) => ({ name, hue: hues.get(name) ?? 0 }));
}

export function Avatar({
  person,
  class: size = 'size-9 text-sm',
}: {
  person: AvatarPerson;
  class?: string;
}): JSX.Element {
  return (
    <span
      aria-hidden="true"
      style={{ background: `oklch(0.8 0.11 ${person.hue})` }}
      class={`grid shrink-0 place-items-center overflow-hidden whitespace-nowrap rounded-full font-bold text-black max-[16rem]:text-[14px]! ${size}`}
    >
      {initials(person.name)}
    </span>
  );
}
