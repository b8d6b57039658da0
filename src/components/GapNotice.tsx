import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { type MissingRecord, missingLeftOut } from '../domain/club/gaps.ts';
import { gapText as t } from '../i18n/play.ts';
import { href } from '../platform/paths.ts';
import { goOnWithout } from '../store/club/gaps.ts';
import { Button, LinkButton } from './Button.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Notice } from './Notice.tsx';

function distinct(sentences: readonly string[]): string {
  return [...new Set(sentences)].join(' ');
}

function causeOf(gaps: readonly MissingRecord[]): string {
  const leftOut = new Set(missingLeftOut(gaps).map(({ id }) => id));
  const causes = gaps.flatMap(({ kind, why }) =>
    kind === 'club' || kind === 'tournament'
      ? [t.withheld, t.causes[kind][why]]
      : t.leftOut(leftOut.size),
  );
  return distinct([...causes, ...gaps.map(({ why }) => t.remedies[why])]);
}

function effectOf(gaps: readonly MissingRecord[]): string {
  return distinct(
    gaps.map(({ kind }) => t.effects[kind === 'club' || kind === 'tournament' ? kind : 'leftOut']),
  );
}

/** Says which records some figures lack, and offers the ways on. Nothing, where they lack none. */
export function MissingNotice({
  gaps = [],
}: {
  gaps?: readonly MissingRecord[];
}): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const inSettings = useLocation().path === href('/settings');
  if (gaps.length === 0) return null;
  const close = (): void => setAsking(false);
  const goOn = (): null => {
    void goOnWithout(gaps, close);
    return null;
  };
  return (
    <>
      <Notice text={causeOf(gaps)}>
        <div class="flex flex-wrap justify-end gap-2">
          <Button tone="quiet" onClick={() => setAsking(true)}>
            {t.goOn}
          </Button>
          {!inSettings && gaps.some(({ why }) => why === 'damaged') && (
            <LinkButton to="/settings">{t.restore}</LinkButton>
          )}
        </div>
      </Notice>
      {asking && (
        <FormDialog title={t.confirm} action={t.goOn} onSubmit={goOn} onClose={close}>
          <p>{effectOf(gaps)}</p>
          <p class="text-muted">{t.kept}</p>
        </FormDialog>
      )}
    </>
  );
}
