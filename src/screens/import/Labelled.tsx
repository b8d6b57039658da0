import type { JSX } from 'preact';
import { Select } from '../../components/Select.tsx';

interface LabelledProps {
  label: string;
  options: readonly (readonly [value: string, label: string])[];
  value: string;
  onPick: (value: string) => void;
}

/** A select under its label. */
export function Labelled(props: LabelledProps): JSX.Element {
  return (
    <div class="sheet-field">
      <bdi aria-hidden="true">{props.label}</bdi>
      <Select {...props} />
    </div>
  );
}
