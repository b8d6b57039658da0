import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { type MissingRecord, missingLeftOut } from '../domain/club/missing-records.ts';
import { missingText as t } from '../i18n/play.ts';
import { href } from '../platform/paths.ts';
import { goOnWithout } from '../store/club/missing-records.ts';
import { Button, LinkButton } from './Button.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Notice } from './Notice.tsx';

function distinct(sentences: readonly string[]): string {
  return [...new Set(sentences)].join(' ');
}

function causeOf(missing: readonly MissingRecord[]): string {
  const leftOut = new Set(missingLeftOut(missing).map(({ id }) => id));
  const causes = missing.flatMap(({ kind, why }) =>
    kind === 'club' || kind === 'tournament'
      ? [t.withheld, t.causes[kind][why]]
      : t.leftOut(leftOut.size),
  );
  return distinct([...causes, ...missing.map(({ why }) => t.remedies[why])]);
}

function effectOf(missing: readonly MissingRecord[]): string {
  return distinct(
    missing.map(
      ({ kind }) => t.effects[kind === 'club' || kind === 'tournament' ? kind : 'leftOut'],
    ),
  );
}

/** Says which records some figures lack, and what can be done. Nothing, where they lack none. */
export function MissingNotice({
  missing = [],
}: {
  missing?: readonly MissingRecord[];
}): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const inSettings = useLocation().path === href('/settings');
  if (missing.length === 0) return null;
  const close = (): void => setAsking(false);
  const goOn = (): null => {
    void goOnWithout(missing, close);
    return null;
  };
  return (
    <>
      <Notice text={causeOf(missing)}>
        <div class="flex flex-wrap justify-end gap-2">
          <Button tone="quiet" onClick={() => setAsking(true)}>
            {t.goOn}
          </Button>
          {!inSettings && missing.some(({ why }) => why === 'damaged') && (
            <LinkButton to="/settings">{t.restore}</LinkButton>
          )}
        </div>
      </Notice>
      {asking && (
        <FormDialog title={t.confirm} action={t.goOn} onSubmit={goOn} onClose={close}>
          <p>{effectOf(missing)}</p>
          <p class="text-muted">{t.kept}</p>
        </FormDialog>
      )}
    </>
  );
}
