import type { JSX } from 'preact';
import { LinkButton } from '../components/Button.tsx';
import { MessagePage } from '../components/Page.tsx';
import { shellText as t } from '../i18n/shell.ts';

export function NotFound(): JSX.Element {
  return (
    <MessagePage icon="pins" title={t.notFound} help={t.notFoundHelp}>
      <LinkButton to="/" tone="accent">
        {t.home}
      </LinkButton>
    </MessagePage>
  );
}
