import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { practiceText as t } from '../../../i18n/practice.ts';
import { eraseAttempts, practiceStore } from '../../../store/practice/attempts.ts';
import { useApp, useStore } from '../../../store/use-store.ts';

/** Says where practice is kept, and erases it. */
export function Keeping(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const erasesGames = useApp(({ index }) => index.keepRecords === false);
  const hasAny = useStore(practiceStore, ({ attempts }) => attempts.size > 0);
  const erase = async (): Promise<string | null> => {
    const erased = await eraseAttempts();
    if (erased.ok) setAsking(false);
    return erased.ok || erased.code === 'cancelled' ? null : t.notErased;
  };
  return (
    <div class="flex flex-col items-center gap-1 text-center text-muted text-sm">
      <p>{t.kept}</p>
      {erasesGames && <p>{t.keptAnyway}</p>}
      {hasAny && (
        <Button tone="quiet" class="underline" onClick={() => setAsking(true)}>
          {t.eraseAll}
        </Button>
      )}
      {asking && (
        <FormDialog
          danger
          title={t.eraseAll}
          action={t.erase}
          onSubmit={erase}
          onClose={() => setAsking(false)}
        >
          <p class="text-base text-muted">{t.eraseHelp}</p>
        </FormDialog>
      )}
    </div>
  );
}
