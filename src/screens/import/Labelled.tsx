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
    <div class="min-w-0">
      <bdi aria-hidden="true" class="mb-1 block font-semibold text-sm">
        {props.label}
      </bdi>
      <Select {...props} />
    </div>
  );
}
