import type { JSX } from 'preact';
import { Button, LinkButton } from '../components/Button.tsx';
import { MessagePage } from '../components/Page.tsx';
import { shellText as t } from '../i18n/shell.ts';
import { whenSaved } from '../store/saving.ts';

export function Broken(): JSX.Element {
  return (
    <MessagePage icon="flag" title={t.broken} help={t.brokenHelp}>
      <Button tone="accent" onClick={() => whenSaved().then(() => location.reload())}>
        {t.reload}
      </Button>
      <LinkButton to="/">{t.home}</LinkButton>
    </MessagePage>
  );
}
