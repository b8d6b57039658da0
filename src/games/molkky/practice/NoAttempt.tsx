import type { JSX } from 'preact';
import { LinkButton } from '../../../components/Button.tsx';
import { MessagePage } from '../../../components/Page.tsx';
import { practiceText as t } from '../../../i18n/practice.ts';

export function NoAttempt({ why }: { why: keyof typeof t.absent }): JSX.Element {
  return (
    <MessagePage icon="flag" title={t.notHere} help={t.absent[why]}>
      <LinkButton to="/practice" tone="accent">
        {t.allDrills}
      </LinkButton>
    </MessagePage>
  );
}
