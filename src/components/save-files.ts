import { shellText as t } from '../i18n/shell.ts';
import { downloadBackup, downloadSetAside } from '../store/sharing/backups.ts';
import { showToast } from './Toast.tsx';

export async function saveBackup(): Promise<void> {
  try {
    const complete = await downloadBackup();
    if (!complete) showToast(t.partialBackup);
  } catch {
    showToast(t.fileFailed);
  }
}

export async function saveSetAside(): Promise<void> {
  try {
    await downloadSetAside();
  } catch {
    showToast(t.fileFailed);
  }
}
