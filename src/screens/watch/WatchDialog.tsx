import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { href } from '../../platform/paths.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import type { Attempt } from '../../store/account/checks.ts';
import { callLoggedIn } from '../../store/account/session.ts';
import { syncStore } from '../../store/sync/status.ts';
import { useStore } from '../../store/use-store.ts';
import { broadcastStore, startBroadcast, stopBroadcast } from '../../store/watch/broadcasts.ts';
import { ActionButton } from '../account/ActionButton.tsx';
import { failureWords } from '../account/words.ts';
import { LinkDialog } from './LinkDialog.tsx';

interface WatchDialogProps {
  match: string;
  onClose: () => void;
}

/** For the game's More menu. */
export function WatchButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <Button class="shrink-0" onClick={onClick}>
      <Icon name="eye" />
      {t.watchLive}
    </Button>
  );
}

function InClub({ match, onClose }: WatchDialogProps): JSX.Element {
  const isPublic = useStore(syncStore, ({ club }) => club?.isPublic);
  const [token, setToken] = useState('');
  const path = href(`/watch/${match}`);
  const links = `clubs/${clubSlug}/watch/${match}/links`;
  const issue = async (): Attempt => {
    const answer = await callLoggedIn(links, {});
    if (!answer.failure) setToken((answer.body as { token: string }).token);
    return answer.failure;
  };
  const revoke = async (): Attempt => (await callLoggedIn(`${links}/revoke`, {})).failure;
  const onRevoked = (): void => {
    setToken('');
    showToast(t.linksEnded);
  };
  if (isPublic) return <LinkDialog help={t.forAnybody} path={path} onClose={onClose} />;
  return (
    <LinkDialog
      help={token ? t.forGuests(WATCH_LIMITS.linkDays) : t.forMembers}
      path={token ? `${path}#${token}` : path}
      onClose={onClose}
    >
      {!token && <ActionButton icon="people" label={t.makeGuestLink} action={issue} />}
      <ActionButton icon="lock" label={t.endLinks} action={revoke} onDone={onRevoked} />
    </LinkDialog>
  );
}

function OnDevice({ match, onClose }: WatchDialogProps): JSX.Element {
  const { all, problem } = useStore(broadcastStore, (state) => state);
  const own = all.filter((one) => one.match === match);
  const running = own.find(({ isStopping }) => !isStopping);
  const help = t.fromDevice(WATCH_LIMITS.broadcastHours);
  if (!running) {
    return (
      <LinkDialog help={help} note={problem && own[0] && t.stopWaits} onClose={onClose}>
        <ActionButton icon="eye" label={t.start} action={() => startBroadcast(match)} />
      </LinkDialog>
    );
  }
  const note = problem === 'NO_SIGNAL' ? t.sendWaits : problem && failureWords({ code: problem });
  return (
    <LinkDialog help={help} path={href(`/watch#${running.token}`)} note={note} onClose={onClose}>
      <Button data-once onClick={() => stopBroadcast(running)}>
        <Icon name="lock" />
        {t.stop}
      </Button>
    </LinkDialog>
  );
}

export function WatchDialog(props: WatchDialogProps): JSX.Element {
  return clubDatabase ? <InClub {...props} /> : <OnDevice {...props} />;
}
