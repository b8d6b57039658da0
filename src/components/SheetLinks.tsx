import type { JSX } from 'preact';
import { sheetLinkText as t } from '../i18n/play.ts';
import { useIsOrganiser } from '../store/sync/role.ts';
import { LinkButton } from './Button.tsx';
import { Icon } from './Icon.tsx';

/** `quiet` is for the foot of a page that is about something else. */
export function SheetLinks({ quiet }: { quiet?: boolean }): JSX.Element {
  const isOrganiser = useIsOrganiser();
  const tone = quiet ? 'quiet' : 'plain';
  return (
    <div class={`flex flex-wrap justify-center gap-2 ${quiet ? '' : '*:grow'}`}>
      {isOrganiser && (
        <LinkButton to="/import" tone={tone}>
          <Icon name="upload" />
          {t.import}
        </LinkButton>
      )}
      <LinkButton to="/export" tone={tone}>
        <Icon name="download" />
        {t.export}
      </LinkButton>
    </div>
  );
}
