import { shellText as t } from '../i18n/shell.ts';
import { showToast } from './Toast.tsx';

export const loadBackups = (): Promise<typeof import('../store/sharing/backups.ts')> =>
  import('../store/sharing/backups.ts');

export async function saveBackup(): Promise<void> {
  try {
    const complete = await (await loadBackups()).downloadBackup();
    if (!complete) showToast(t.partialBackup);
  } catch {
    showToast(t.fileFailed);
  }
}

export async function saveSetAside(): Promise<void> {
  try {
    await (await loadBackups()).downloadSetAside();
  } catch {
    showToast(t.fileFailed);
  }
}
