import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { Button } from '../../components/Button.tsx';
import { shellText } from '../../i18n/shell.ts';
import { useStore } from '../../store/use-store.ts';

/** A store of its own, so that the preview is not drawn again for each step of the bar. */
const shareStore = createStore(() => 0);

export function showProgress(share: number): void {
  shareStore.setState(share);
}

export function Progress({
  label,
  onCancel,
}: {
  label: string;
  onCancel: () => void;
}): JSX.Element {
  const share = useStore(shareStore, (done) => done);
  useEffect(() => () => showProgress(0), [label]);
  return (
    <div class="sheet-bar">
      <label>
        {label}
        <progress value={share} />
      </label>
      <Button onClick={onCancel}>{shellText.cancel}</Button>
    </div>
  );
}
