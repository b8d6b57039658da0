import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../components/Button.tsx';
import { Notice } from '../components/Notice.tsx';
import { saveBackup, saveSetAside } from '../components/save-files.ts';
import { showToast } from '../components/Toast.tsx';
import { shellText as t } from '../i18n/shell.ts';
import { href } from '../platform/paths.ts';
import { clubDatabase, isVisitor } from '../platform/space.ts';
import { updateStore } from '../platform/updates.ts';
import { SpacePart } from '../screens/space/SpacePart.tsx';
import { changeDevice, whenSaved } from '../store/saving/saving.ts';
import { useApp, useStore } from '../store/use-store.ts';

function dismissDamage(): void {
  void changeDevice({ type: 'set', fields: { damaged: [] } });
}

/** The messages that stay until their cause is dealt with. */
export function Notices({ inGame }: { inGame: boolean }): JSX.Element {
  const saving = useApp((state) => state.saving);
  const damaged = useApp((state) => state.index.damaged.join('\n'));
  const staleTaps = useApp((state) => state.staleTaps);
  const repairing = useApp((state) => state.repairing);
  const { path } = useLocation();
  // History shows the versions itself, and one game's screen is no place for another's.
  const hasChoice = useApp(({ index: { contested } }) =>
    inGame
      ? contested.some((id) => path.endsWith(`/${id}`))
      : contested.length > 0 && path !== href('/history'),
  );
  const applyUpdate = useStore(updateStore, ({ apply }) => apply);

  useEffect(() => {
    if (staleTaps > 0) showToast(t.staleTap);
  }, [staleTaps]);

  return (
    <div class="mx-auto grid w-full max-w-3xl shrink-0 gap-2 px-2 pb-2 empty:hidden print:hidden">
      {saving !== 'ok' && (
        <Notice urgent text={t.notSaved[saving]}>
          <Button onClick={saveBackup}>{t.saveBackup}</Button>
        </Notice>
      )}
      {damaged && (
        <Notice urgent text={t.setAside(damaged.split('\n'))}>
          <Button onClick={saveSetAside}>{t.download}</Button>
          <Button onClick={dismissDamage}>{t.dismiss}</Button>
        </Notice>
      )}
      {repairing !== null && (
        <Notice text={t.repairing}>
          <progress
            aria-label={t.repairing}
            value={repairing}
            class="mr-2 h-3 grow accent-accent"
          />
        </Notice>
      )}
      {clubDatabase && <SpacePart name="SyncNotices" inGame={inGame} />}
      {clubDatabase && <SpacePart name="UnreadNotice" inGame={inGame} />}
      {hasChoice && !isVisitor && (
        <Notice text={t.contested}>
          <LinkButton to="/history">{t.compare}</LinkButton>
        </Notice>
      )}
      {applyUpdate && !inGame && saving !== 'failing' && (
        <Notice text={t.updateReady}>
          <Button tone="accent" onClick={() => whenSaved().then(applyUpdate)}>
            {t.update}
          </Button>
        </Notice>
      )}
    </div>
  );
}
