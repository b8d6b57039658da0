import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, IconButton } from '../../components/Button.tsx';
import { isDialogOpen } from '../../components/use-keydown.ts';
import { replayText as t } from '../../i18n/results.ts';
import { type Playback, SPEEDS } from './use-playback.ts';

function usePlaybackKeys(playback: Playback): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
      // Space plays and pauses from anywhere in the replay, but still presses other buttons.
      const onOtherButton =
        event.target instanceof Element && event.target.matches('button:not([data-playback] *)');
      if (event.key === 'ArrowLeft') playback.stepBy(-1);
      else if (event.key === 'ArrowRight') playback.stepBy(1);
      else if (event.key === ' ' && !onOtherButton) playback.toggle();
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

interface ControlsProps {
  playback: Playback;
  count: number;
  /** The shown move, in words. */
  event: string;
}

export function Controls({ playback, count, event }: ControlsProps): JSX.Element {
  const { position, playing, speed, seek, stepBy } = playback;
  usePlaybackKeys(playback);
  return (
    <fieldset aria-label={t.controls} class="min-w-0">
      <input
        type="range"
        min={0}
        max={count}
        value={position}
        aria-label={t.timeline}
        aria-valuetext={t.position(position, count, event)}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        class="block h-11 w-full cursor-pointer accent-accent"
      />
      <div class="flex flex-wrap gap-x-6 gap-y-2">
        <div data-playback class="flex grow-3 basis-64 gap-1.5 *:flex-1">
          <IconButton tone="plain" icon="first" label={t.first} onClick={() => seek(0)} />
          <IconButton tone="plain" icon="previous" label={t.previous} onClick={() => stepBy(-1)} />
          <IconButton
            tone="accent"
            icon={playing ? 'pause' : 'play'}
            label={playing ? t.pause : t.play}
            data-once
            onClick={playback.toggle}
          />
          <IconButton tone="plain" icon="next" label={t.next} onClick={() => stepBy(1)} />
          <IconButton tone="plain" icon="last" label={t.last} onClick={() => seek(count)} />
        </div>
        <fieldset aria-label={t.speed} class="flex grow gap-1.5 *:flex-1">
          {SPEEDS.map((option) => (
            <Button
              key={option}
              size="bare"
              tone={option === speed ? 'plain' : 'quiet'}
              class="ring-accent ring-inset aria-pressed:ring-2"
              aria-pressed={option === speed}
              onClick={() => playback.setSpeed(option)}
            >
              {t.times(option)}
            </Button>
          ))}
        </fieldset>
      </div>
    </fieldset>
  );
}
