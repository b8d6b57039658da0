import type { JSX } from 'preact';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { MessagePage } from '../../components/Page.tsx';
import type { MatchView } from '../../domain/core/fold.ts';
import { matchText as t } from '../../i18n/play.ts';
import { shellText } from '../../i18n/shell.ts';
import type { Absence } from '../../store/state.ts';
import { restoreMatch } from './tournament-hooks.ts';

export function AbsentMatch({ why }: { why: Absence }): JSX.Element {
  return (
    <MessagePage icon="pins" {...t.absent[why]}>
      <LinkButton to="/" tone="accent">
        {shellText.home}
      </LinkButton>
      <LinkButton to="/history">{shellText.history}</LinkButton>
    </MessagePage>
  );
}

export function DeletedMatch({ view }: { view: MatchView }): JSX.Element {
  return (
    <MessagePage icon="trash" title={t.deleted} help={t.deletedHelp}>
      <Button tone="accent" onClick={() => restoreMatch(view)}>
        {t.bringBack}
      </Button>
      <LinkButton to="/">{shellText.home}</LinkButton>
    </MessagePage>
  );
}

/** For a list that is short of some matches. Damaged ones have a notice of their own. */
export function AbsenceNotice({ absences }: { absences: readonly Absence[] }): JSX.Element | null {
  if (absences.includes('newer')) return <Notice text={t.someNewer} />;
  return absences.includes('unavailable') ? <Notice urgent text={t.someUnavailable} /> : null;
}
