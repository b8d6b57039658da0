import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { FIELD } from '../../components/Page.tsx';
import { QrCode } from '../../components/QrCode.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shareText } from '../../i18n/results.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { canShare, copyText, share } from '../../platform/share.ts';

interface LinkDialogProps {
  help: string;
  /** Below the origin. Absent until there is a link. */
  path?: string;
  /** What holds things up. */
  note?: string;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function LinkDialog({ help, path, note, onClose, children }: LinkDialogProps): JSX.Element {
  const url = path && location.origin + path;
  const [isUncopied, setUncopied] = useState(false);
  const copy = async (link: string): Promise<void> => {
    const isCopied = await copyText(link);
    setUncopied(!isCopied);
    if (isCopied) showToast(shareText.linkCopied);
  };
  const send = async (link: string): Promise<void> => {
    if ((await share({ url: link })) === 'failed') await copy(link);
  };
  const footer = (
    <>
      {url && (
        <Button tone="accent" onClick={() => copy(url)}>
          <Icon name="link" />
          {shareText.copyLink}
        </Button>
      )}
      {url && canShare({ url }) && (
        <Button data-once onClick={() => send(url)}>
          <Icon name="share" />
          {shareText.sendLink}
        </Button>
      )}
      {children}
    </>
  );
  return (
    <Dialog title={t.watchLive} onClose={onClose} footer={footer} footerBeside={!!url}>
      <p class="text-muted leading-tight short:order-1">{help}</p>
      {note && (
        <p role="status" class="font-semibold leading-tight">
          {note}
        </p>
      )}
      {url && isUncopied && (
        <label class="font-semibold">
          {shareText.copyByHand}
          <input readOnly value={url} ref={(field) => field?.select()} class={FIELD} />
        </label>
      )}
      {url && <QrCode text={url} label={t.qr} />}
    </Dialog>
  );
}
