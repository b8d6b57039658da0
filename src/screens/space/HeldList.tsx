import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { CARD, EmptyState, Section } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import { showToast } from '../../components/Toast.tsx';
import { canBeAccepted, type Held } from '../../domain/records/sync/protocol.ts';
import { formatDate, formatTime } from '../../i18n/format.ts';
import { shellText } from '../../i18n/shell.ts';
import { syncText, heldText as t } from '../../i18n/sync.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { useClub } from '../../store/club/club.ts';
import { answerHeld, downloadHeld } from '../../store/sync/held.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { failureWords } from '../account/words.ts';
import { authorName } from '../court/author-name.ts';
import { HeldContents } from './HeldContents.tsx';
import { useSync } from './use-sync.ts';

const PAGE_SIZE = 20;

type Answer = 'accept' | 'discard';

export function HeldList(): JSX.Element | null {
  const status = useSync();
  const isOrganiser = useIsOrganiser();
  const club = useClub();
  const [isBusy, run] = useOneAtATime();
  const [asking, setAsking] = useState<{ answer: Answer; held: Held } | null>(null);
  if (status.held.length === 0) return <EmptyState icon="flag" title={t.none} help={t.noneHelp} />;
  if (!club) return null;

  const request = (call: () => Promise<ApiFailure | undefined>): Promise<void> =>
    run(async () => {
      const failure = await call();
      if (failure) showToast(failureWords(failure));
    });
  const answer = (how: Answer, held: readonly Held[]): void => {
    setAsking(null);
    void request(() => answerHeld(how, held));
  };
  const accept = (held: Held): void =>
    held.reason === 'clash' ? setAsking({ answer: 'accept', held }) : answer('accept', [held]);
  const offered = status.held.filter(({ reason }) => reason === 'offered');

  const card = (held: Held): JSX.Element => (
    <li key={held.id} class={`${CARD} flex flex-col gap-2.5`}>
      <div class="flex items-start gap-2">
        <div class="min-w-0 grow">
          <h3 class="font-bold text-lg leading-tight">{t.reasons[held.reason]}</h3>
          <p class="text-muted text-sm">
            {[
              syncText.by(authorName(club, held.author)),
              formatDate(held.at),
              formatTime(held.at),
            ].join(' · ')}
          </p>
        </div>
        <IconButton
          icon="download"
          label={shellText.download}
          onClick={() => request(() => downloadHeld(held))}
        />
      </div>
      <HeldContents club={club} held={held} />
      {isOrganiser && (
        <div class="flex gap-2 *:grow">
          <Button disabled={isBusy} onClick={() => setAsking({ answer: 'discard', held })}>
            {t.discard}
          </Button>
          {canBeAccepted(held.reason) && (
            <Button tone="accent" disabled={isBusy} onClick={() => accept(held)}>
              {t.accept}
            </Button>
          )}
        </div>
      )}
    </li>
  );
  return (
    <Section title={t.title}>
      <p class="text-muted">{t.help}</p>
      {isOrganiser && offered.length > 1 && (
        <Button tone="accent" disabled={isBusy} onClick={() => answer('accept', offered)}>
          {t.acceptAll}
        </Button>
      )}
      <Paged label={t.title} items={status.held} size={PAGE_SIZE}>
        {(page) => <ul class="grid grid-cols-1 gap-3">{page.map(card)}</ul>}
      </Paged>
      {asking && (
        <Dialog
          title={t[`${asking.answer}Title`]}
          onClose={() => setAsking(null)}
          footer={
            <>
              <Button onClick={() => setAsking(null)}>{shellText.cancel}</Button>
              <Button
                tone={asking.answer === 'accept' ? 'accent' : 'danger'}
                onClick={() => answer(asking.answer, [asking.held])}
              >
                {t[asking.answer]}
              </Button>
            </>
          }
        >
          <p>{t[`${asking.answer}Help`]}</p>
        </Dialog>
      )}
    </Section>
  );
}
