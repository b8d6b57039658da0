import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { matchText } from '../../i18n/play.ts';
import type { ShareDialogProps } from './ShareDialog.tsx';
import { useShareDialog } from './use-share-dialog.tsx';

type ShareButtonProps = Omit<ShareDialogProps, 'onClose'> & { tone?: 'accent' | 'plain' };

export function ShareButton({ tone = 'accent', ...content }: ShareButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const dialog = useShareDialog(open ? { ...content, onClose: () => setOpen(false) } : null);
  return (
    <>
      <Button tone={tone} onClick={() => setOpen(true)}>
        <Icon name="share" />
        {matchText.share}
      </Button>
      {dialog}
    </>
  );
}
