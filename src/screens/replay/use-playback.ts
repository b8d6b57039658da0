import { useEffect, useState } from 'preact/hooks';

export const SPEEDS = [1, 2, 4] as const;

const STEP_MS = 1_200;

export interface Playback {
  /** How many steps have been played: 0 is the start. */
  position: number;
  playing: boolean;
  speed: number;
  /** Also pauses. */
  seek(position: number): void;
  stepBy(steps: number): void;
  toggle(): void;
  playFromStart(): void;
  setSpeed(speed: number): void;
}

/** Opens on the last position, and stays on it if the game goes on elsewhere. */
export function usePlayback(count: number): Playback {
  const [chosen, setChosen] = useState<number | null>(null);
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState<number>(SPEEDS[0]);
  const clamp = (position: number | null): number =>
    Math.max(0, Math.min(count, position ?? count));
  const position = clamp(chosen);
  const playing = running && position < count;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setChosen(position + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, position, speed]);

  const playFromStart = (): void => {
    setChosen(0);
    setRunning(true);
  };
  return {
    position,
    playing,
    speed,
    setSpeed,
    playFromStart,
    seek(to) {
      setRunning(false);
      setChosen(clamp(to));
    },
    stepBy(steps) {
      setRunning(false);
      setChosen((from) => clamp(clamp(from) + steps));
    },
    toggle: () => (position === count ? playFromStart() : setRunning(!playing)),
  };
}
