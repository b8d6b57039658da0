import { dictionary } from './dictionary.ts';

export const displayText = dictionary('displayText', {
  title: 'Scoreboard',
  fullScreen: 'Full screen',
  close: 'Close the scoreboard',
});
