import { dequal } from 'dequal';
import { mergeSettings, NO_SETTINGS, type SettingChange } from '../../domain/club/settings.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { now } from '../clock-and-ids.ts';
import { commit } from '../saving/commit.ts';
import { readKind } from '../saving/reading.ts';
import { appStore } from '../state.ts';
import { noteUnread, readSetAsideAsMissing } from './missing-records.ts';

/** Puts the club's settings in the store. False if a later release wrote them. */
export async function readSettings(): Promise<boolean> {
  const { logs, unread, newer } = await readKind('club');
  noteUnread('club', unread);
  const known = appStore.getState().club;
  const club = logs.reduce(mergeSettings, known);
  if (!dequal(club, known)) appStore.setState({ club });
  return newer === 0;
}

/** For a screen that changes them. New settings written over lost ones would hide the loss. */
export async function readSettingsToChange(): Promise<boolean> {
  const readable = await readSettings();
  await readSetAsideAsMissing();
  return readable;
}

export function changeSettings(changes: readonly SettingChange[], onSaved?: () => void): void {
  const club = appStore.getState().club ?? NO_SETTINGS;
  if (changes.length === 0) onSaved?.();
  else void commit([mergeRecord('club', appendEvents(club, changes, now()))], onSaved);
}
