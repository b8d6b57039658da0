import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { gameText as t } from '../i18n/play.ts';
import { Modal } from './Dialog.tsx';
import { Icon } from './Icon.tsx';

/** The share of the track that the knob has to travel. */
const FAR_ENOUGH = 0.9;

/** Accidental touches in a pocket can tap and hold, but do not slide a knob along a track. */
export function PocketLock({ onUnlock }: { onUnlock: () => void }): JSX.Element {
  const titleId = useId();
  const track = useRef<HTMLDivElement>(null);
  const [slide, setSlide] = useState<{ startX: number; length: number; offset: number } | null>(
    null,
  );

  return (
    <Modal labelledBy={titleId} class="touch-none flex-col justify-end bg-transparent">
      <div class="flex h-[max(17rem,46dvh)] flex-col items-center justify-center gap-4 rounded-t-3xl bg-raised p-6 shadow-2xl lg:h-auto short:h-auto short:gap-2 short:p-3">
        <h2 id={titleId} tabIndex={-1} class="flex items-center gap-2 font-bold text-2xl">
          <Icon name="lock" class="size-7" />
          {t.locked}
        </h2>
        <div
          ref={track}
          class="relative flex w-full max-w-sm items-center rounded-full bg-surface p-1.5"
        >
          <span
            aria-hidden="true"
            class="absolute inset-x-0 pl-12 text-center font-semibold text-muted"
          >
            {t.unlock}
          </span>
          <button
            type="button"
            aria-label={t.unlock}
            style={{ translate: `${slide?.offset ?? 0}px` }}
            class="relative grid size-14 cursor-grab touch-none place-items-center rounded-full bg-accent text-on-accent"
            onPointerDown={({ currentTarget: knob, pointerId, clientX }) => {
              knob.setPointerCapture(pointerId);
              const length =
                (track.current?.clientWidth ?? 0) - knob.offsetWidth - 2 * knob.offsetLeft;
              setSlide({ startX: clientX, length, offset: 0 });
            }}
            onPointerMove={({ clientX }) =>
              slide &&
              setSlide({
                ...slide,
                offset: Math.max(0, Math.min(slide.length, clientX - slide.startX)),
              })
            }
            onPointerUp={() =>
              slide && slide.offset >= slide.length * FAR_ENOUGH ? onUnlock() : setSlide(null)
            }
            onPointerCancel={() => setSlide(null)}
            // A keyboard or a screen reader cannot slide, so it unlocks with a press.
            onClick={({ detail }) => detail === 0 && onUnlock()}
          >
            <Icon name="next" class="size-7" />
          </button>
        </div>
      </div>
    </Modal>
  );
}
