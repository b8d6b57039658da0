import { dictionary } from './dictionary.ts';

export const replayText = dictionary('replayText', {
  title: 'Replay',
  result: 'Result',
  watch: 'Watch from start',
  openGame: 'Open',
  controls: 'Replay controls',
  first: 'First',
  previous: 'Previous',
  play: 'Play',
  pause: 'Pause',
  next: 'Next',
  last: 'Last',
  speed: 'Speed',
  times: (speed: number): string => `${speed}×`,
  timeline: 'Timeline',
  start: 'Start',
  position: (position: number, count: number, event: string): string =>
    `${position} of ${count}: ${event}`,
});
