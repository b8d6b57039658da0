import type { JSX } from 'preact';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { IconDisc } from '../../components/IconDisc.tsx';
import { CARD, Page } from '../../components/Page.tsx';
import { showToast } from '../../components/Toast.tsx';
import { notificationText } from '../../i18n/notifications.ts';
import { shellText } from '../../i18n/shell.ts';
import { bringText, heldText, syncText as t } from '../../i18n/sync.ts';
import { askForClub, type KeptClub, keepClub } from '../../store/clubs/kept.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import type { SyncStatus } from '../../store/sync/status.ts';
import { startSync } from '../../store/sync/syncing.ts';
import { downloadUnsent } from '../../store/sync/unsent.ts';
import { NotFound } from '../NotFound.tsx';
import { HeldList } from './HeldList.tsx';
import { Progress } from './SyncNotices.tsx';
import { problemWords, STATE_ICONS, useSync, useSyncState } from './use-sync.ts';

/** The other account's database stays, for when it logs in here again. */
async function openAsLoggedIn({ slug }: KeptClub): Promise<void> {
  const { club } = await askForClub(slug);
  if (club && keepClub(club)) location.reload();
  else showToast(t.problems.serverFails);
}

function summaryOf(status: SyncStatus, isOrganiser: boolean): string | undefined {
  const { unsent, held, problem, hasTried } = status;
  if (unsent > 0) return t.unsent(unsent);
  if (held.length > 0) return heldText[isOrganiser ? 'forYou' : 'yours'](held.length);
  return hasTried || problem ? t.allSaved : t.catchingUp;
}

function Status({ club }: { club: KeptClub }): JSX.Element {
  const status = useSync();
  const isOrganiser = useIsOrganiser();
  const state = useSyncState();
  const { problem, progress, unsent } = status;
  const download = (): Promise<void> =>
    downloadUnsent(club).catch(() => showToast(shellText.fileFailed));
  return (
    <section class={`${CARD} flex flex-col gap-2.5`}>
      <h2 class="flex items-center gap-3 font-extrabold text-2xl">
        <IconDisc name={STATE_ICONS[state]} />
        {t.states[state]}
      </h2>
      <p>{summaryOf(status, isOrganiser)}</p>
      {problem && <p class="text-muted">{problemWords(problem)}</p>}
      {progress && <Progress {...progress} />}
      <div class="flex flex-wrap gap-2 *:grow empty:hidden">
        {problem === 'UNAUTHORIZED' && (
          <LinkButton to="/login" tone="accent">
            {t.logIn}
          </LinkButton>
        )}
        {problem === 'otherAccount' && (
          <Button onClick={() => openAsLoggedIn(club)}>{t.useOwnAccount}</Button>
        )}
        {problem && <Button onClick={() => startSync()?.now()}>{t.tryNow}</Button>}
        {problem && unsent > 0 && (
          <Button data-once onClick={download}>
            <Icon name="download" />
            {t.downloadUnsent}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Where the club's name in the header leads. */
export function SyncPage(): JSX.Element {
  const { club } = useSync();
  if (!club) return <NotFound />;
  return (
    <Page title={club.name}>
      <div class="grid grid-cols-1 items-start gap-4 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-6">
        <div class="grid grid-cols-1 gap-3">
          <Status club={club} />
          <div class="flex flex-wrap gap-2 *:grow">
            <LinkButton to="/members">
              <Icon name="people" />
              {t.members}
            </LinkButton>
            <LinkButton to="/notifications">
              <Icon name="bell" />
              {notificationText.title}
            </LinkButton>
            <LinkButton to="/clubs">
              <Icon name="shuffle" />
              {t.switchSpace}
            </LinkButton>
            <LinkButton to="/bring">
              <Icon name="upload" />
              {bringText.title}
            </LinkButton>
          </div>
        </div>
        <HeldList />
      </div>
    </Page>
  );
}
