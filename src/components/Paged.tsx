import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { tableText as t } from '../i18n/play.ts';
import { IconButton } from './Button.tsx';

interface PagedProps<Item> {
  /** What is paged, such as "Rankings". */
  label: string;
  items: readonly Item[];
  size: number;
  /** The filters and the order in force. A change goes back to the first page. */
  selection?: string;
  children: (page: readonly Item[]) => JSX.Element;
}

/** Shows a page of the items, with buttons to turn it when there are more. */
export function Paged<Item>({
  label,
  items,
  size,
  selection,
  children,
}: PagedProps<Item>): JSX.Element {
  const [turned, setTurned] = useState({ page: 0, selection });
  const box = useRef<HTMLDivElement>(null);
  if (turned.selection !== selection) setTurned({ page: 0, selection });
  if (items.length <= size) return <div class="min-w-0">{children(items)}</div>;

  const last = Math.ceil(items.length / size) - 1;
  const page = turned.selection === selection ? Math.min(turned.page, last) : 0;
  const shown = items.slice(page * size, (page + 1) * size);
  const turn = (to: number): void => {
    setTurned({ page: to, selection });
    if ((box.current?.getBoundingClientRect().top ?? 0) < 0) box.current?.scrollIntoView();
  };
  const button = (icon: 'first' | 'previous' | 'next' | 'last', to: number): JSX.Element => (
    <IconButton icon={icon} label={t[icon]} disabled={to === page} onClick={() => turn(to)} />
  );
  return (
    <div ref={box} class="min-w-0">
      {children(shown)}
      <nav aria-label={t.pagesOf(label)} class="flex items-center justify-center pt-1">
        {last > 1 && button('first', 0)}
        {button('previous', Math.max(0, page - 1))}
        <p aria-live="polite" class="px-1 text-center text-muted text-sm tabular-nums">
          {t.range(page * size + 1, page * size + shown.length, items.length)}
        </p>
        {button('next', Math.min(last, page + 1))}
        {last > 1 && button('last', last)}
      </nav>
    </div>
  );
}
