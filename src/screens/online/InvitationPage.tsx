import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Notice } from '../../components/Notice.tsx';
import { CARD, FIELD, useTitle } from '../../components/Page.tsx';
import { QrCode } from '../../components/QrCode.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { OnlineAction } from '../../domain/core/online.ts';
import { clubsText } from '../../i18n/clubs.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { href } from '../../platform/paths.ts';
import { copyText } from '../../platform/share.ts';
import { isVisitor } from '../../platform/space.ts';
import { accountStore } from '../../store/account/session.ts';
import { guestLinkFor } from '../../store/online/online.ts';
import { useStore } from '../../store/use-store.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { failureWords } from '../account/words.ts';
import { WayOut } from './NoSeat.tsx';
import { invitationWords, opponentIn, useTerms } from './terms.ts';
import type { Connection } from './use-online-game.ts';

function GuestLink({ id }: { id: string }): JSX.Element {
  const link = guestLinkFor(id);
  if (!link) return <p class="text-muted">{t.linkElsewhere}</p>;
  const copy = async (): Promise<void> =>
    showToast((await copyText(link)) ? t.copied : t.notCopied);
  return (
    <>
      <p class="text-muted">{t.linkHelp}</p>
      <input
        readOnly
        aria-label={t.guestLink}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
        class={FIELD}
      />
      <Button tone="accent" size="large" onClick={copy}>
        <Icon name="link" />
        {clubsText.copyLink}
      </Button>
      <div class="mx-auto w-48">
        <QrCode text={link} label={t.linkCode} />
      </div>
    </>
  );
}

/** An online game that has not begun, for whoever invited and whoever is invited. */
export function InvitationPage({ connection }: { connection: Connection }): JSX.Element {
  const { state, problem, send } = connection;
  const { route } = useLocation();
  const isGuest = useStore(accountStore, ({ account }) => isVisitor || !account);
  const [name, setName] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, run] = useOneAtATime();
  const terms = useTerms(state);
  const title = invitationWords(state);
  useTitle(title);

  const answer = (action: OnlineAction): Promise<void> =>
    run(async () => {
      const failure = await send(action);
      setRefusal(failure && failureWords(failure));
      if (!failure && action.type !== 'accept') route(href('/'), true);
    });
  const isByLink = state.people.includes(null);
  const needsName = isByLink && isGuest;
  const accept = (event: Event): void => {
    event.preventDefault();
    void answer({ type: 'accept', ...(needsName && { name }) });
  };

  let contents: ComponentChildren = <WayOut />;
  if (state.isHost) {
    contents = (
      <>
        {!opponentIn(state) && <GuestLink id={state.id} />}
        {state.phase === 'invited' && <p class="text-muted text-sm">{t.waitingHelp}</p>}
        <FormError text={refusal} />
        <div class="flex flex-wrap gap-2 *:grow">
          <Button aria-disabled={isBusy} onClick={() => answer({ type: 'withdraw' })}>
            {state.phase === 'invited' ? t.withdraw : t.dismiss}
          </Button>
          <WayOut />
        </div>
      </>
    );
  } else if (state.phase === 'invited') {
    contents = (
      <form noValidate onSubmit={accept} class="flex flex-col gap-3">
        {needsName && (
          <>
            <TextField label={t.yourName} value={name} invalid={!!refusal} onInput={setName} />
            <p class="text-muted text-sm">{t.nameHelp}</p>
          </>
        )}
        <FormError text={refusal} />
        <Button type="submit" tone="accent" size="large" aria-disabled={isBusy}>
          {t.accept}
        </Button>
        {!isByLink && <Button onClick={() => answer({ type: 'decline' })}>{t.decline}</Button>}
      </form>
    );
  }
  return (
    <div class="overflow-y-auto">
      <div class="mx-auto flex w-full max-w-md flex-col gap-3 px-3 pt-2 pb-8 lg:pt-6">
        <LawnCard grass="edge" class="flex flex-col gap-1 rounded-3xl p-5 pb-8">
          <h1 tabIndex={-1} class="text-balance font-extrabold text-2xl leading-tight">
            {title}
          </h1>
          <p class="text-muted">{terms}</p>
        </LawnCard>
        {problem && <Notice text={t.reconnecting} />}
        <div class={`${CARD} flex flex-col gap-3`}>{contents}</div>
      </div>
    </div>
  );
}
