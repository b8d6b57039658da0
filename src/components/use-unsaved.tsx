import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clubSettingsText as t } from '../i18n/club.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { shieldLastTap } from './taps.ts';

const byForm = new Map<string, object>();

export interface Unsaved<Fields> {
  /** The fields that have been changed. */
  edits: Partial<Fields>;
  edit(changes: Partial<Fields>): void;
  clear(): void;
  /** On coming back to the form, says that it shows edits and not what is stored. */
  notice: JSX.Element | null;
}

/** What has been typed into a form. It outlasts a visit to another screen, but not a reload. */
export function useUnsaved<Fields>(form: string): Unsaved<Fields> {
  const held = (): Partial<Fields> => byForm.get(form) ?? {};
  const [edits, setEdits] = useState(held);
  const [cameBack, setCameBack] = useState(byForm.has(form));
  const clear = (): void => {
    byForm.delete(form);
    setEdits({});
    setCameBack(false);
  };
  const discard = (): void => {
    clear();
    shieldLastTap();
  };
  return {
    edits,
    edit(changes) {
      byForm.set(form, { ...held(), ...changes });
      setEdits(held());
    },
    clear,
    notice: cameBack ? (
      <Notice text={t.unsaved}>
        <Button onClick={discard}>{t.discard}</Button>
      </Notice>
    ) : null,
  };
}
