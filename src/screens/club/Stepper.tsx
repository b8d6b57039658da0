import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import type { Bounds } from '../../domain/club/limits.ts';
import { resultText as t } from '../../i18n/club.ts';

interface StepperProps {
  label: string;
  value: number;
  bounds: Bounds;
  onChange: (value: number) => void;
}

/** A small count. Nothing is shown where there is no choice. */
export function Stepper({
  label,
  value,
  bounds: { min, max },
  onChange,
}: StepperProps): JSX.Element | null {
  if (min >= max) return null;
  return (
    <fieldset aria-label={label} class="club-stepper">
      <span aria-hidden="true">{label}</span>
      <Button
        size="bare"
        aria-label={t.fewer(label)}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <output>{value}</output>
      <Button
        size="bare"
        aria-label={t.more(label)}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
    </fieldset>
  );
}
