import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { PinBadge } from '../../../components/lawn/PinBadge.tsx';
import { QrCode } from '../../../components/QrCode.tsx';
import { FormError } from '../../../components/TextField.tsx';
import { printNow, usePrintable } from '../../../components/use-printable.tsx';
import type { IssuedCard } from '../../../domain/records/sync/courts.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { deskText as t } from '../../../i18n/courts.ts';
import type { ApiFailure } from '../../../platform/api.ts';
import { cardLink } from '../../../store/courts/card.ts';
import { issueCards, revokeCards, useCourtStates } from '../../../store/courts/desk.ts';
import { useOneAtATime } from '../../account/use-one-at-a-time.ts';
import { failureWords } from '../../account/words.ts';
import { ask } from '../ask.tsx';
import type { ScopeProps } from '../scope.ts';
import { joined, placeName } from '../words.ts';

function Card({ view, card }: { view: TournamentView; card: IssuedCard }): JSX.Element {
  const place = placeName(view, card.court);
  return (
    <article class="flex min-w-0 shrink-0 flex-col gap-1 rounded-2xl border-2 border-dashed p-3 text-center">
      <h3 class="font-extrabold text-3xl">{place}</h3>
      <bdi class="font-semibold">{view.settings.name}</bdi>
      <QrCode text={cardLink(card)} label={place} />
      <p>{t.scanHelp}</p>
      <p class="select-all break-all text-xs">{cardLink(card)}</p>
    </article>
  );
}

function courtsOf({ fixtures, settings }: TournamentView): number[] {
  const used = fixtures.reduce((most, { court }) => Math.max(most, court), 1);
  return range(1, (settings.courts ?? used) + 1);
}

/** The server keeps only a hash of each card, so a card can be shown or printed only when it is new. */
export function CardsDialog({
  scope: { view },
  onClose,
}: ScopeProps & { onClose: () => void }): JSX.Element {
  const [issued, setIssued] = useState<IssuedCard[]>([]);
  const [failure, setFailure] = useState<ApiFailure>();
  const [changes, setChanges] = useState(0);
  const [isBusy, run] = useOneAtATime();
  const states = useCourtStates(view.id, changes);
  const courts = courtsOf(view);
  const cards = issued.map((card) => <Card key={card.id} view={view} card={card} />);
  usePrintable(() => <div class="grid grid-cols-2 gap-x-2">{cards}</div>);
  useEffect(() => setChanges((count) => count + 1), [issued]);

  const issue = (some: readonly number[]): Promise<void> =>
    run(async () => {
      const answer = await issueCards(view.id, some);
      setFailure(answer.failure);
      if (!answer.failure) setIssued(answer.cards);
    });
  const revoke = async (court: number): Promise<void> => {
    const title = t.revokeFor(placeName(view, court));
    if (!(await ask({ title, action: t.revoke, body: <p>{t.revokeHelp}</p> }))) return;
    setFailure(await revokeCards(view.id, [court]));
    setChanges((count) => count + 1);
  };

  if (issued.length > 0) {
    const print = (
      <Button tone="accent" onClick={printNow}>
        <Icon name="print" />
        {t.print}
      </Button>
    );
    return (
      <Dialog key="issued" title={t.newCards} onClose={() => setIssued([])} footer={print}>
        <p class="text-muted">{t.shownOnce}</p>
        {cards}
      </Dialog>
    );
  }
  const issueAll = (
    <Button tone="accent" disabled={isBusy} onClick={() => issue(courts)}>
      {t.issueAll}
    </Button>
  );
  return (
    <Dialog title={t.cards.label} onClose={onClose} footer={issueAll}>
      <p class="text-muted">{t.cardsHelp}</p>
      <FormError text={failure ? failureWords(failure) : null} />
      <ul class="flex flex-col gap-1.5">
        {[...new Set([...courts, ...states.map(({ court }) => court)])].map((court) => {
          const { cards: count = 0, silentSeconds } =
            states.find((one) => one.court === court) ?? {};
          const place = placeName(view, court);
          return (
            <li
              key={court}
              class="flex items-center gap-2 rounded-2xl bg-surface py-1.5 pr-1.5 pl-3"
            >
              <PinBadge number={court} />
              <p class="min-w-0 grow leading-tight">
                <b class="block">{place}</b>{' '}
                <span class="text-muted text-sm">
                  {joined(t.cardCount(count), count > 0 && silentSeconds === undefined && t.unused)}
                </span>
              </p>
              {count > 0 && (
                <IconButton icon="trash" label={t.revokeFor(place)} onClick={() => revoke(court)} />
              )}
              <IconButton
                icon="plus"
                tone="plain"
                label={t.issueFor(place)}
                disabled={isBusy}
                onClick={() => issue([court])}
              />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
