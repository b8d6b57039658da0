import type { JSX } from 'preact';
import { CARD, Page } from '../../../components/Page.tsx';
import { euchreGuideText as t } from '../../../i18n/other-games.ts';
import { GuideSections } from '../../common/GuideSections.tsx';
import { Seats } from './Seats.tsx';

export function Guide(): JSX.Element {
  return (
    <Page title={t.title}>
      <div class="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
        <div class={CARD}>
          <Seats />
        </div>
        <GuideSections sections={t.sections} />
      </div>
    </Page>
  );
}
