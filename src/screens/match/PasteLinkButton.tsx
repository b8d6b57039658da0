import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { matchText as t } from '../../i18n/play.ts';

export function PasteLinkButton(): JSX.Element {
  return (
    <LinkButton to="/paste" tone="quiet">
      <Icon name="link" />
      {t.pasteLink}
    </LinkButton>
  );
}
