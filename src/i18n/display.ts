export const displayText = {
  title: 'Scoreboard',
  fullScreen: 'Full screen',
  close: 'Close the scoreboard',
};
