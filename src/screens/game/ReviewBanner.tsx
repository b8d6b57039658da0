import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { gameText as t } from '../../i18n/play.ts';

interface ReviewBannerProps {
  number: number;
  count: number;
  onBack: () => void;
}

export function ReviewBanner({ number, count, onBack }: ReviewBannerProps): JSX.Element {
  return (
    <div class="flex items-center gap-2 rounded-xl bg-surface pl-3 ring-2 ring-accent ring-inset">
      <p class="min-w-0 flex-1 font-bold leading-tight">{t.reviewing(number, count)}</p>
      <Button tone="accent" class="shrink-0" onClick={onBack}>
        {t.backToLive}
      </Button>
    </div>
  );
}
