import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { FIELD } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { QrCode } from '../../components/QrCode.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { ListedInvitation } from '../../domain/core/club-api.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { formatDay, formatTime } from '../../i18n/format.ts';
import { copyText } from '../../platform/share.ts';
import { issueInvitation, revokeInvitation } from '../../store/clubs/people.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { failureWords } from '../account/words.ts';
import { toastFailure } from './attempts.ts';
import { faceOf, type ScopeProps } from './scope.ts';

function OpenInvitation({
  scope,
  invitation,
}: ScopeProps & { invitation: ListedInvitation }): JSX.Element {
  const { endsAt, issuedBy } = invitation;
  const until = t.validUntil(formatDay(endsAt), formatTime(endsAt));
  return (
    <li class="flex items-center gap-2 border-raised not-first:border-t">
      <span class="min-w-0 grow py-1 text-sm leading-tight">
        {until} <bdi class="block text-muted">{faceOf(scope, issuedBy).name}</bdi>
      </span>
      <IconButton
        icon="trash"
        label={t.withdraw(until)}
        onClick={() => toastFailure(revokeInvitation(invitation))}
      />
    </li>
  );
}

export function InvitePanel({ scope }: ScopeProps): JSX.Element {
  const [shown, setShown] = useState<{ link: string; as: 'code' | 'text' }>();
  const [isBusy, run] = useOneAtATime();
  const copy = async (link: string): Promise<void> => {
    const isCopied = await copyText(link);
    if (isCopied) showToast(t.copied);
    // Some browsers copy only straight after a tap, and none does over plain HTTP.
    setShown(isCopied ? undefined : { link, as: 'text' });
  };
  const issue = (use: (link: string) => unknown): Promise<void> =>
    run(async () => {
      const issued = await issueInvitation();
      await (issued.failure ? showToast(failureWords(issued.failure)) : use(issued.link));
    });
  return (
    <Panel title={t.invite}>
      <p class="text-muted text-sm">{t.inviteHelp}</p>
      <div class="flex flex-wrap gap-2 *:grow">
        <Button tone="accent" aria-disabled={isBusy} onClick={() => issue(copy)}>
          <Icon name="link" />
          {t.copyInvitation}
        </Button>
        <Button
          aria-disabled={isBusy}
          onClick={() => issue((link) => setShown({ link, as: 'code' }))}
        >
          <Icon name="expand" />
          {t.showCode}
        </Button>
      </div>
      <Paged label={t.openInvitations} items={scope.invitations} size={3}>
        {(page) => (
          <ul aria-label={t.openInvitations}>
            {page.map((invitation) => (
              <OpenInvitation key={invitation.id} scope={scope} invitation={invitation} />
            ))}
          </ul>
        )}
      </Paged>
      {shown && (
        <Dialog
          title={t.invitation}
          onClose={() => setShown(undefined)}
          footer={<Button onClick={() => copy(shown.link)}>{t.copyLink}</Button>}
          footerBeside={shown.as === 'code'}
        >
          {shown.as === 'code' ? (
            <QrCode text={shown.link} label={t.codeOf(scope.club.name)} />
          ) : (
            <input
              readOnly
              aria-label={t.invitation}
              value={shown.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
              class={FIELD}
            />
          )}
        </Dialog>
      )}
    </Panel>
  );
}
