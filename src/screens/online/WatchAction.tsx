import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../components/Button.tsx';
import { useHeaderActions } from '../../components/header-action.ts';
import { watchText } from '../../i18n/watch.ts';
import type { useWatching } from '../game/use-watching.ts';

interface WatchActionProps {
  match: string;
  parts: NonNullable<ReturnType<typeof useWatching>>;
}

/** In the header, since the line under the board has no room for it. */
export function WatchAction({ match, parts }: WatchActionProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  useHeaderActions(
    () => (
      <IconButton
        icon="eye"
        tone="plain"
        label={watchText.watchLive}
        onClick={() => setOpen(true)}
      />
    ),
    [],
  );
  return isOpen ? <parts.WatchDialog match={match} onClose={() => setOpen(false)} /> : null;
}
