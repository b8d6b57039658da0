import type { JSX } from 'preact';
import { LinkButton } from '../components/Button.tsx';
import { MessagePage } from '../components/Page.tsx';
import { syncText as t } from '../i18n/sync.ts';

export function OrganisersOnly(): JSX.Element {
  return (
    <MessagePage icon="lock" title={t.forOrganisers} help={t.onlyOrganisers}>
      <LinkButton to="/members">{t.members}</LinkButton>
    </MessagePage>
  );
}
