import { shellText } from '../i18n/shell.ts';
import { hasPin } from '../platform/pin.ts';
import { showToast } from './Toast.tsx';

/** Acts at once or, where an organiser PIN is set, when it has been typed. */
export function withPin(action: () => void): void {
  if (!hasPin()) action();
  else {
    import('./PinDialog.tsx').then(
      ({ askForPin }) => askForPin(action),
      () => showToast(shellText.brokenHelp),
    );
  }
}
