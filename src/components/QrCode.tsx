import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** What the largest QR code holds at the lowest error correction. */
export const QR_CAPACITY = 2_953;

/** Always black on white, whatever the theme: not every camera reads an inverted code. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'L', border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      // It shrinks to the room that it has: a code that is partly scrolled away cannot be read.
      class="mx-auto min-h-40 w-full short:landscape:h-[calc(100dvh-2rem)] short:landscape:shrink-0"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}
