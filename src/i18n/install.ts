import { dictionary } from './dictionary.ts';

export const installText = dictionary('installText', {
  title: 'Install Fifty',
  iosSteps: [
    'Tap the Share button in the browser’s toolbar.',
    'Scroll down and choose “Add to Home Screen”.',
    'Open Fifty from its new icon once, while you still have a signal.',
  ],
  iosNote:
    'Install before you play: the installed app does not see games scored in Safari, and Safari clears a site that you have not visited for a week. A backup from Settings carries games across.',
  otherSteps: [
    'Open the browser’s menu.',
    'Choose “Install app”, “Add to Home screen” or “Add to Dock”.',
  ],
  otherNote:
    'If your browser has no such choice, bookmark this page. It works offline all the same.',
});
