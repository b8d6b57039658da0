// What the header and the sections of a result card share.
import { type AvatarPerson, colourOf } from '../../components/Avatar.tsx';
import { initials } from '../../domain/core/names.ts';
import type { Painter } from './painter.ts';

export const MARGIN = 56;

export type Palette = Record<
  'page' | 'surface' | 'raised' | 'ink' | 'muted' | 'accent' | 'on-accent' | 'key' | 'on-key',
  string
>;

export interface Card {
  painter: Painter;
  colours: Palette;
  width: number;
}

/** Never the photo, which is not for sharing. */
export function paintAvatar(
  painter: Painter,
  person: AvatarPerson,
  x: number,
  y: number,
  size: number,
): void {
  const { name, emoji, pair } = person;
  if (pair) {
    for (const [seat, one] of pair.entries())
      paintAvatar(painter, one, x + (seat - 0.5) * size * 0.56, y, size * 0.72);
    return;
  }
  painter.box(x - size / 2, y - size / 2, size, size, size / 2, colourOf(person));
  painter.text(emoji ?? initials(name), x, y, {
    size: size * (emoji ? 0.55 : 0.4),
    weight: 700,
    colour: '#000',
    align: 'center',
  });
}
