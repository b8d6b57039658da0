import type { Backup } from '../formats/backup.ts';
import { type MergeOptions, type MergeReport, mergeIn } from '../storage/merge-in.ts';
import { rebuildIndex } from '../storage/rebuild-index.ts';
import { announce } from '../storage/tabs.ts';
import { loadRules, rulesFor } from './rules.ts';
import { now } from './sources.ts';
import { appStore } from './state.ts';

export async function mergeRecords(
  records: Backup,
  joinToday: MergeOptions['joinToday'],
): Promise<MergeReport> {
  await loadRules();
  const report = await mergeIn(records, { rulesFor, now: now(), joinToday });
  appStore.setState(({ archiveVersion }) => ({ archiveVersion: archiveVersion + 1 }));
  announce(null);
  return report;
}

export async function rebuild(): Promise<void> {
  await loadRules();
  await rebuildIndex({ rulesFor, now: now(), joinToday: 'recent' });
}
