import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Section } from '../../components/Page.tsx';
import { withPin } from '../../components/pin-gate.ts';
import { shieldLastTap } from '../../components/taps.ts';
import { originalId } from '../../core/ids.ts';
import { historyText as t } from '../../i18n/history.ts';
import { logChange } from '../../store/play.ts';
import { useApp } from '../../store/use-store.ts';
import { headlineOf, type Shown, useStored } from '../match/shown.ts';
import { withVoidCheck } from '../match/tournament-hooks.ts';
import { ResultSummary } from './ResultSummary.tsx';

function Copy({ copy }: { copy: Shown }): JSX.Element {
  const { id } = copy.view;
  const [original] = useStored([originalId(id)]).shown?.filter(({ view }) => !view.deleted) ?? [];
  const apply = (keep: 'copy' | 'both' | 'original'): void =>
    withPin(() => {
      logChange(id, keep === 'original' ? { type: 'deleted' } : { type: 'chosen', copy: id });
      if (keep === 'copy' && original) logChange(original.view.id, { type: 'deleted' });
      shieldLastTap();
    });
  const choose = (keep: Parameters<typeof apply>[0]): void =>
    keep === 'original'
      ? apply(keep)
      : withVoidCheck(copy.view, [{ type: 'chosen', copy: id }], () => apply(keep));
  return (
    <ResultSummary shown={copy}>
      {original && (
        <p class="basis-full text-muted text-sm">
          {t.counting(
            `${headlineOf(original)} · ${original.view.outcome.scores.join('–')} · ${original.ui.length(original.view)}`,
          )}
        </p>
      )}
      <Button tone="accent" class="grow" onClick={() => choose('copy')}>
        {t.useCopy}
      </Button>
      {original && (
        <Button class="grow" onClick={() => choose('both')}>
          {t.keepBoth}
        </Button>
      )}
      <Button class="grow" onClick={() => choose('original')}>
        {t.discardCopy}
      </Button>
    </ResultSummary>
  );
}

export function ContestedCopies(): JSX.Element | null {
  const { shown } = useStored(useApp(({ index }) => index.contested));
  if (!shown?.length) return null;
  return (
    <Section title={t.copies}>
      <p class="text-muted">{t.copiesHelp}</p>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {shown.map((copy) => (
          <Copy key={copy.view.id} copy={copy} />
        ))}
      </div>
    </Section>
  );
}
