import type { JSX } from 'preact';
import { Page } from '../../../components/Page.tsx';
import { euchreGuideText as t } from '../../../i18n/other-games.ts';
import { GuideSections } from '../../common/GuideSections.tsx';

export function Guide(): JSX.Element {
  return (
    <Page title={t.title}>
      <GuideSections sections={t.sections} />
    </Page>
  );
}
