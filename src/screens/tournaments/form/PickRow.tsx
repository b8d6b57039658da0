import type { JSX } from 'preact';
import { SelectRow } from '../../../components/SelectRow.tsx';

interface PickRowProps<Value extends string> {
  label: string;
  words: Readonly<Partial<Record<Value, string>>>;
  value: Value;
  onPick: (value: Value) => void;
}

export function PickRow<Value extends string>(props: PickRowProps<Value>): JSX.Element {
  const { label, words, value, onPick } = props;
  const items = Object.entries(words as Record<string, string>).map(([key, text]) => ({
    value: key,
    label: text,
  }));
  return (
    <SelectRow label={label} items={items} value={value} onPick={(key) => onPick(key as Value)} />
  );
}
