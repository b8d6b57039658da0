import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { printNow, usePrintable } from '../../components/use-printable.tsx';
import { FormationPicture } from '../../games/molkky/ui/Formation.tsx';
import { rulesText as t } from '../../i18n/rules.ts';
import { BlankSheet } from './BlankSheet.tsx';

export default function RulesScreen(): JSX.Element {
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
        <div class="grid gap-3">
          {t.sections.map(({ heading, points }) => (
            <Panel key={heading} title={heading}>
              <ul class="grid list-disc gap-1.5 pl-5 marker:text-accent">
                {points.map((point) => (
                  <li key={point}>{point}</li>
                ))}
              </ul>
            </Panel>
          ))}
        </div>
      </div>
    </Page>
  );
}
