import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { titleOf } from '../../games/registry.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import { useApp } from '../../store/use-store.ts';

const HEIGHTS = {
  full: 'h-[clamp(7.5rem,23dvh,12rem)] lg:h-[min(62dvh,34rem)] short:hidden',
  low: 'h-22 max-lg:not-tall:hidden lg:h-[min(44dvh,24rem)]',
  none: 'h-[min(44dvh,24rem)] max-lg:hidden',
};

async function loadPicture(): Promise<typeof import('./LawnPicture.tsx') | undefined> {
  await afterPaint();
  return import('./LawnPicture.tsx').catch(() => undefined);
}

/** It gives way to a club's news, and on a phone as the names fill the screen. */
export function Lawn({ game, room }: { game: string; room: keyof typeof HEIGHTS }): JSX.Element {
  const pitches: Partial<Record<string, string>> = t.pitches;
  // Decoration: the name field waits neither for its code nor for its drawing.
  const ready = useApp((state) => state.ready);
  const picture = useLoaded(() => (ready ? loadPicture() : undefined), [ready]);
  const whole = room === 'full' ? '' : 'max-lg:hidden';
  return (
    <div
      data-testid="lawn"
      class={`relative isolate flex overflow-hidden rounded-3xl bg-[#075c3d] pr-[44%] pl-[5%] contain-strict text-white peer-data-news:hidden ${HEIGHTS[room]}`}
    >
      {picture && <picture.LawnPicture game={game} isLow={room !== 'full'} />}
      <p class={`min-w-0 ${room === 'full' ? 'pt-[9%]' : 'max-lg:self-center lg:pt-[9%]'}`}>
        <b class="block text-balance font-extrabold text-[min(7.5vw,4dvh,2rem)] leading-[1.05] lg:text-5xl">
          {pitches[game] ?? titleOf(game)}
        </b>{' '}
        <span
          class={`mt-1 block text-balance text-[min(3.8vw,1rem)] leading-tight lg:mt-3 lg:text-xl ${whole}`}
        >
          {t.offline}
        </span>
      </p>
    </div>
  );
}
