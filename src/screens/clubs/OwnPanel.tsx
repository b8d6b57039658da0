import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Switch } from '../../components/Switch.tsx';
import { clubsText as t } from '../../i18n/clubs.ts';
import { watchText } from '../../i18n/watch.ts';
import { claimPlayer, hidePresence, leaveClub, showPartners } from '../../store/clubs/people.ts';
import { ActionButton } from '../account/ActionButton.tsx';
import { Note } from '../account/Note.tsx';
import { problemOf, toastFailure } from './attempts.ts';
import { ClaimDialog, unclaimed } from './ClaimDialog.tsx';
import { departFromClub } from './depart.ts';
import { faceOf, type ScopeProps } from './scope.ts';

export function OwnPanel({ scope }: ScopeProps): JSX.Element {
  const { club, own, members, records } = scope;
  const [open, setOpen] = useState<'claim' | 'leave'>();
  const close = (): void => setOpen(undefined);
  const hasClaimed = (records.memberOf.get(own.player)?.records.length ?? 0) > 1;
  const mayLeave = members.some((other) => other !== own && other.role === 'owner');
  return (
    <Panel title={t.you}>
      <p>{t.playingAs(faceOf(scope, own.player).name)}</p>
      {own.claim ? (
        <>
          <Note icon="clock" text={t.claimWaits(faceOf(scope, own.claim).name)} />
          <ActionButton icon="undo" label={t.takeBack} action={() => claimPlayer(null)} />
        </>
      ) : (
        unclaimed(scope).size > 0 && (
          <>
            {!hasClaimed && <p class="text-muted text-sm">{t.claimHelp}</p>}
            <Button
              tone={hasClaimed || own.role !== 'member' ? 'plain' : 'accent'}
              onClick={() => setOpen('claim')}
            >
              <Icon name="person" />
              {t.whichPlayer}
            </Button>
          </>
        )
      )}
      <Switch
        label={t.showPartners}
        help={t.showPartnersHelp}
        checked={own.showsPartners === true}
        onChange={(shows) => toastFailure(showPartners(shows))}
      />
      <Switch
        label={watchText.showOnline}
        help={watchText.showOnlineHelp}
        checked={!own.hidesPresence}
        onChange={(shows) => toastFailure(hidePresence(!shows))}
      />
      {mayLeave ? (
        <Button tone="quiet" onClick={() => setOpen('leave')}>
          <Icon name="leave" />
          {t.leave}
        </Button>
      ) : (
        <p class="text-muted text-sm">{t.onlyOwner}</p>
      )}
      {open === 'claim' && <ClaimDialog scope={scope} onClose={close} />}
      {open === 'leave' && (
        <FormDialog
          danger
          title={t.leave}
          action={t.leave}
          onSubmit={() => problemOf(departFromClub(club, leaveClub))}
          onClose={close}
        >
          <p>{t.leaveHelp}</p>
        </FormDialog>
      )}
    </Panel>
  );
}
