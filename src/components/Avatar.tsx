import type { JSX } from 'preact';
import { initials } from '../core/names.ts';

export interface Person {
  name: string;
  hue: number;
}

/** Neighbours in this list are far apart on the colour wheel. */
const HUES = [55, 240, 340, 140, 295, 95, 195, 20, 265, 165, 320, 75];

/** A name keeps its colour from game to game, unless somebody else in the group has it. */
export function withColours(names: readonly string[]): Person[] {
  const slots = new Map<string, number>();
  for (const name of names.toSorted()) {
    let slot = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES.length;
    const taken = [...slots.values()];
    while (taken.length < HUES.length && taken.includes(slot)) slot = (slot + 1) % HUES.length;
    slots.set(name, slot);
  }
  return names.map((name) => ({ name, hue: HUES[slots.get(name) ?? 0] ?? 0 }));
}

export function Avatar({
  person,
  class: size = 'size-9 text-sm',
}: {
  person: Person;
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
