import type { JSX } from 'preact';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { matchText } from '../../i18n/play.ts';
import type { ShareDialogProps } from './ShareDialog.tsx';

/** The card, the link and the QR code are loaded only once somebody shares. Null is closed. */
export function useShareDialog(props: ShareDialogProps | null): JSX.Element | null {
  // A failure must not take down the screen, which may be a game in progress.
  const load = (): Promise<typeof import('./ShareDialog.tsx') | undefined> =>
    import('./ShareDialog.tsx').catch(() => {
      showToast(matchText.reloadToShare);
      props?.onClose();
      return undefined;
    });
  const module = useLoaded(() => (props ? load() : undefined), [props !== null]);
  return props && module ? <module.ShareDialog {...props} /> : null;
}
