import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { Page } from '../../../components/Page.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { printNow, usePrintable } from '../../../components/use-printable.tsx';
import { molkkyGuideText as t } from '../../../i18n/molkky.ts';
import { GuideSections } from '../../common/GuideSections.tsx';
import { FormationPicture } from '../ui/Formation.tsx';
import { BlankSheet } from './BlankSheet.tsx';

export function Guide(): JSX.Element {
  usePrintable(() => <BlankSheet />);
  const actions = (
    <Button onClick={printNow}>
      <Icon name="print" />
      {t.printBlank}
    </Button>
  );
  return (
    <Page title={t.title} actions={actions}>
      <div class="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
        <Panel title={t.formation}>
          <p>{t.formationHelp}</p>
          <div class="h-56 md:h-80">
            <FormationPicture label={t.formationLabel} />
          </div>
          <p class="mt-4 border-muted border-t-2 border-dashed pt-1 text-center text-muted text-sm">
            {t.throwingLine}
          </p>
        </Panel>
        <GuideSections sections={t.sections} />
      </div>
    </Page>
  );
}
