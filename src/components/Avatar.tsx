import type { JSX } from 'preact';
import { type Look, lookFromName } from '../domain/core/look.ts';
import { initials } from '../domain/core/names.ts';
import { lookOf, type Player } from '../domain/core/player.ts';

export interface AvatarPerson extends Look {
  name: string;
  /** For a side of two, which shows both. */
  pair?: readonly AvatarPerson[];
}

export function colourOf({ hue }: Look): string {
  return `oklch(0.8 0.12 ${hue})`;
}

export function backgroundOf(look: Look): string {
  return look.photo ? `url(${look.photo}) center / cover` : colourOf(look);
}

/** Somebody whose record cannot be read gets the colour of their name. */
export function avatarFor(name: string, player: Player | undefined): AvatarPerson {
  return { name, ...(player ? lookOf(player) : lookFromName(name)) };
}

export function Avatar({
  person,
  class: size = 'size-9 text-sm',
}: {
  person: AvatarPerson;
  class?: string;
}): JSX.Element {
  const { name, emoji, photo, pair } = person;
  if (pair) {
    return (
      <span
        aria-hidden="true"
        class={`relative aspect-[1.75] w-auto! shrink-0 rounded-full ${size}`}
      >
        {pair.map((one, seat) => (
          <Avatar
            key={seat}
            person={one}
            class={`absolute aspect-square h-full ${seat ? 'right-0 ring-2 ring-surface' : 'left-0 pr-[8%]'}`}
          />
        ))}
      </span>
    );
  }
  return (
    <span
      aria-hidden="true"
      style={{ background: backgroundOf(person) }}
      class={`grid shrink-0 place-items-center overflow-hidden whitespace-nowrap rounded-full font-bold text-black max-[16rem]:text-[14px]! ${size}`}
    >
      {!photo && (emoji ? <span class="text-[1.4em] leading-none">{emoji}</span> : initials(name))}
    </span>
  );
}
