import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { showToast } from '../../components/Toast.tsx';
import { shareText as t } from '../../i18n/results.ts';
import { download } from '../../platform/download.ts';
import { canShare, share } from '../../platform/share.ts';

export async function sendImage(card: File): Promise<void> {
  const data = { files: [card] };
  if (canShare(data) && (await share(data)) === 'done') return;
  download(card);
  showToast(t.downloaded);
}

interface CardPreviewProps {
  /** Undefined while it is being drawn; null if it could not be. */
  card: File | null | undefined;
  headline: string;
}

export function CardPreview({ card, headline }: CardPreviewProps): JSX.Element {
  const address = useMemo(() => card && URL.createObjectURL(card), [card]);
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  if (!address) {
    return (
      <p class="grid h-[40dvh] shrink-0 place-items-center text-center text-muted">
        {card === null ? t.cardFailed : t.drawing}
      </p>
    );
  }
  return (
    <img
      src={address}
      alt={t.preview(headline)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll a long card
      tabIndex={0}
      class="w-full rounded-2xl ring-1 ring-raised"
    />
  );
}
