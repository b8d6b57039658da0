import type { JSX } from 'preact';
import { Icon } from '../../components/Icon.tsx';
import { lobbyText as t } from '../../i18n/shell.ts';

export function RulesRow({
  summary,
  onOpen,
}: {
  summary: string;
  onOpen: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={onOpen}
      class="flex min-h-11 items-center gap-1 rounded-xl border border-muted/40 px-3 py-1 text-left text-sm active:bg-raised"
    >
      <span class="mr-auto min-w-0 font-bold">{summary}</span>{' '}
      <span class="shrink-0 pl-2 text-muted">{t.change}</span>
      <Icon name="next" class="size-4 text-muted" />
    </button>
  );
}
