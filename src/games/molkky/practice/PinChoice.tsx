import { range } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { formatNumber } from '../../../i18n/format.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { PIN_COUNT } from '../rules/pins.ts';
import { bestOf } from '../rules/practice/bests.ts';
import type { Drill } from '../rules/practice/drills.ts';
import type { Run } from '../rules/practice/run.ts';
import { bestWords } from './words.ts';

const PINS = range(1, PIN_COUNT + 1);
const METRES = [2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10];

/** At the distance from which a game begins. */
const FIRST = { type: 'pin', pin: PIN_COUNT, metres: 3.5 } as const;

interface NumbersProps {
  label: string;
  numbers: readonly number[];
  value: number;
  onPick: (value: number) => void;
}

function Numbers({ label, numbers, value, onPick }: NumbersProps): JSX.Element {
  return (
    <div class="practice-numbers">
      <p aria-hidden="true" class="font-semibold text-sm">
        {label}
      </p>
      <Radios
        inline
        label={label}
        items={numbers.map((number) => ({ value: String(number), label: formatNumber(number) }))}
        value={String(value)}
        onPick={(picked) => onPick(Number(picked))}
      />
    </div>
  );
}

interface PinChoiceProps {
  runs: readonly Run[];
  onStart: (drill: Drill) => void;
  onClose: () => void;
}

/** It opens on the pin and the distance that were last thrown at. */
export function PinChoice({ runs, onStart, onClose }: PinChoiceProps): JSX.Element {
  const [drill, setDrill] = useState(
    () => runs.map((run) => run.drill).findLast((one) => one.type === 'pin') ?? FIRST,
  );
  const best = bestOf(runs, drill);
  const footer = (
    <Button tone="accent" size="large" onClick={() => onStart(drill)}>
      {t.start}
    </Button>
  );
  return (
    <Dialog title={t.drills.pin} onClose={onClose} footer={footer}>
      <Numbers
        label={t.columns.pin}
        numbers={PINS}
        value={drill.pin}
        onPick={(pin) => setDrill({ ...drill, pin })}
      />
      <Numbers
        label={t.distanceInMetres}
        numbers={METRES}
        value={drill.metres}
        onPick={(metres) => setDrill({ ...drill, metres })}
      />
      <p class="text-muted">{best ? bestWords(drill, best.value) : t.noBest}</p>
    </Dialog>
  );
}
