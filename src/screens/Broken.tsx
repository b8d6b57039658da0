import type { JSX } from 'preact';
import { LinkButton } from '../components/Button.tsx';
import { MessagePage } from '../components/Page.tsx';
import { ReloadButton } from '../components/ReloadButton.tsx';
import { shellText as t } from '../i18n/shell.ts';

export function Broken(): JSX.Element {
  return (
    <MessagePage icon="flag" title={t.broken} help={t.brokenHelp}>
      <ReloadButton />
      <LinkButton to="/">{t.home}</LinkButton>
    </MessagePage>
  );
}
