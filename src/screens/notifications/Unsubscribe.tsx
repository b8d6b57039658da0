import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { accountText } from '../../i18n/account.ts';
import { notificationText } from '../../i18n/notifications.ts';
import { previewUnsubscribe, unsubscribe } from '../../store/notifications/unsubscribe.ts';
import { AccountCard } from '../account/AccountCard.tsx';
import { Form } from '../account/Form.tsx';
import { Note } from '../account/Note.tsx';
import { useHash } from '../account/use-hash.ts';
import { failureWords } from '../account/words.ts';

/** Nothing changes until its button is pressed, since mail scanners open links too. */
export function Unsubscribe(): JSX.Element | null {
  const { kinds, unsubscribe: t } = notificationText;
  const [token] = useHash();
  const [tries, setTries] = useState(0);
  const [used, setUsed] = useState<string>();
  const link = useLoaded(() => previewUnsubscribe(token), [token, tries]);
  if (!link) return null;

  if (link.failure) {
    const hasEnded = link.failure.code === 'INVALID_TOKEN';
    return (
      <AccountCard title={t.title}>
        <Note urgent icon="link" text={hasEnded ? t.ended : failureWords(link.failure)} />
        {hasEnded ? (
          <LinkButton to="/login">{accountText.logIn}</LinkButton>
        ) : (
          <Button tone="accent" onClick={() => setTries(tries + 1)}>
            {t.tryAgain}
          </Button>
        )}
      </AccountCard>
    );
  }
  const isDone = used === token;
  return (
    <AccountCard title={isDone ? t.done : t.title}>
      <Note icon={isDone ? 'check' : 'bell'} text={kinds[link.kind]} />
      {isDone ? (
        <>
          <p>{t.result(link.club)}</p>
          <p class="text-muted">{t.doneHelp}</p>
        </>
      ) : (
        <Form action={t.action} onSubmit={() => unsubscribe(token)} onDone={() => setUsed(token)}>
          <p>{t.question(link.club)}</p>
        </Form>
      )}
    </AccountCard>
  );
}
