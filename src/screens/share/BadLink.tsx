import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { PictureCard } from '../../components/lawn/PictureCard.tsx';
import { useTitle } from '../../components/Page.tsx';
import { PinRows, PinWood } from '../../components/Pin.tsx';
import { receiveText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';

const ROWS = [
  [3, 10, 4],
  [1, 2],
];

/** A throw that fell short of the pins. */
const MISS = (
  <svg viewBox="0 0 260 104" aria-hidden="true" style={{ width: '17em', marginBottom: '-1.5rem' }}>
    <PinWood />
    <path
      d="M6 70Q44-24 92 66"
      fill="none"
      stroke="#fff"
      stroke-width="3"
      stroke-linecap="round"
      stroke-dasharray="0 9"
    />
    <ellipse cx="100" cy="97" rx="36" ry="5" fill="#0003" />
    <rect x="70" y="78" width="62" height="19" rx="5" fill="url(#pin-wood)" />
    <ellipse cx="130" cy="87.5" rx="5" ry="9.5" fill="#fcf1d8" stroke="#c99a55" />
    <ellipse cx="205" cy="92" rx="52" ry="11" fill="#0003" />
    <PinRows rows={ROWS} x={205} y={18} height={50} />
  </svg>
);

export function BadLink({ problem }: { problem: keyof typeof t.problems }): JSX.Element {
  useTitle(t.cannotOpen);
  return (
    <div role="alert" class="mx-auto w-full max-w-6xl px-3 pt-2 pb-8 sm:px-5">
      <PictureCard picture={MISS}>
        <h1 tabIndex={-1} class="text-balance font-extrabold text-2xl leading-tight sm:text-3xl">
          {t.cannotOpen}
        </h1>
        <p class="text-muted">{t.problems[problem]}</p>
        <p class="text-muted">{t.nothingChanged}</p>
        <div class="mt-1 flex flex-wrap gap-2 *:grow">
          <LinkButton to="/paste" tone="accent">
            {t.paste}
          </LinkButton>
          <LinkButton to="/">{shellText.home}</LinkButton>
        </div>
      </PictureCard>
    </div>
  );
}
