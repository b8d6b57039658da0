import type { Haptic } from './haptics.ts';

/** Notes in hertz, played one after another. */
const TUNES: Record<Haptic, readonly number[]> = {
  tap: [660],
  warning: [330, 247],
  win: [523, 659, 784, 1047],
};

const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

/** A browser starts its audio only for a tap, so call this from one before a timer needs it. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume().catch(() => undefined);
  return audio;
}

export function playSound(tune: Haptic): void {
  const context = wakeAudio();
  TUNES[tune].forEach((frequency, position) => {
    const start = context.currentTime + position * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
