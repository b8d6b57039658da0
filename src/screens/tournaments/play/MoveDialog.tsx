import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { tournamentFormText } from '../../../i18n/tournament-form.ts';
import { tournamentPlayText as t } from '../../../i18n/tournament-play.ts';
import { lastRoundToMoveTo, move } from '../../../tournaments/moves.ts';
import { BOUNDS } from '../../../tournaments/settings.ts';
import { tryCommand } from '../confirm.tsx';
import { matchName } from '../words.ts';
import type { FixtureDialogProps } from './FixtureDialog.tsx';

export function MoveDialog({ scope, fixture, onClose }: FixtureDialogProps): JSX.Element {
  const { view } = scope;
  const [place, setPlace] = useState({ round: fixture.round, court: fixture.court });
  const [time, setTime] = useState(fixture.time ?? '');
  const most = { round: lastRoundToMoveTo(view), court: view.settings.courts ?? BOUNDS.courts.max };
  const parts = ['round', 'court'] as const;
  const wrong = parts.find((part) => !(place[part] >= 1 && place[part] <= most[part]));

  const save = (): string | null => {
    if (wrong) return tournamentFormText.outOfRange(t[wrong], { min: 1, max: most[wrong] });
    const booking = { ...place, time: time.slice(0, 5) || null };
    return tryCommand(view.id, (current) => move(current, fixture.id, booking), {
      onDone: onClose,
    });
  };
  return (
    <FormDialog title={t.moveTitle} action={t.move} onSubmit={save} onClose={onClose}>
      <p class="font-semibold">{matchName(scope, fixture)}</p>
      {parts.map((part) => (
        <NumberRow
          key={part}
          label={t[part]}
          value={place[part]}
          invalid={wrong === part}
          onChange={(value) => setPlace({ ...place, [part]: value ?? Number.NaN })}
        />
      ))}
      <TextField kind="time" label={t.time} value={time} onInput={setTime} />
    </FormDialog>
  );
}
