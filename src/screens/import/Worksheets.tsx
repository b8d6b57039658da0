import type { JSX } from 'preact';
import { Panel } from '../../components/Panel.tsx';
import { FormError } from '../../components/TextField.tsx';
import { importText as t } from '../../i18n/sheets.ts';
import type { FileRefusal, WorksheetChoice } from '../../store/sheets/sheet-files.ts';
import { Labelled } from './Labelled.tsx';
import { describeRefusal } from './words.ts';

interface WorksheetProps {
  choice: WorksheetChoice;
  onPick: (name: string) => void;
}

export function WorksheetSelect({ choice, onPick }: WorksheetProps): JSX.Element {
  const { offered, chosen } = choice;
  const sheets = offered.map(
    ({ name, hidden }) => [name, hidden ? t.hiddenSheet(name) : name] as const,
  );
  return (
    <Labelled
      label={t.worksheet}
      options={chosen === undefined ? [['', t.chooseOne], ...sheets] : sheets}
      value={chosen ?? ''}
      onPick={onPick}
    />
  );
}

/** Stands in for the preview while the open sheet cannot be read and another can be chosen. */
export function WorksheetQuestion({
  refusal,
  ...props
}: WorksheetProps & { refusal: FileRefusal }): JSX.Element {
  const isChosen = props.choice.chosen !== undefined;
  return (
    <Panel title={t.reading}>
      <FormError text={isChosen ? describeRefusal(refusal) : t.noVisibleSheet} />
      <WorksheetSelect {...props} />
    </Panel>
  );
}
