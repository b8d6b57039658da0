import { shellText as t } from '../i18n/shell.ts';
import { showToast } from './Toast.tsx';

/** The backup code is loaded on demand, since the notices that offer it are in the first load. */
export async function saveBackup(): Promise<void> {
  try {
    const complete = await (await import('../store/sharing/backups.ts')).downloadBackup();
    if (!complete) showToast(t.partialBackup);
  } catch {
    showToast(t.fileFailed);
  }
}

export async function saveSetAside(): Promise<void> {
  try {
    await (await import('../store/sharing/backups.ts')).downloadSetAside();
  } catch {
    showToast(t.fileFailed);
  }
}
