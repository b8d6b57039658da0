import { minBy, sumBy } from 'es-toolkit';

/** How a player's avatar looks. */
export interface Look {
  /** Degrees on the colour wheel. */
  hue: number;
  emoji?: string;
  /** A small JPEG as a data URL. It never goes into a link. */
  photo?: string;
}

/** In the order in which they are handed out, so that a small group's colours differ most. */
export const HUES = [50, 230, 350, 140, 290, 110, 200, 20, 170, 260, 80, 320];

export const MAX_EMOJI_CODE_UNITS = 32;
export const MAX_PHOTO_LENGTH = 24_000;

/** For somebody who was never given a colour, such as a player from a spreadsheet. */
export function lookFromName(name: string): Look {
  return { hue: (sumBy([...name], (letter) => letter.charCodeAt(0)) * 150 + 20) % 360 };
}

/** What a seat or a link has to hold to show this look: no photo, and nothing that the name gives. */
export function lookToCopy({ photo: _, ...look }: Look, name: string): { look?: Look } {
  return look.emoji || look.hue !== lookFromName(name).hue ? { look } : {};
}

/** One that none of `near` has, if any is left, and of those the least used among `far`. */
export function freeHue(near: readonly Look[], far: readonly Look[]): number {
  const uses = (looks: readonly Look[], hue: number): number =>
    looks.filter((look) => look.hue === hue).length;
  return minBy(HUES, (hue) => uses(near, hue) * (far.length + 1) + uses(far, hue)) ?? 0;
}
