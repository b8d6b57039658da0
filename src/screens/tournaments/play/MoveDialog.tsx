import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { TournamentCommand } from '../../../domain/tournaments/commands.ts';
import { isCalling } from '../../../domain/tournaments/desk/calling.ts';
import { lastRoundToMoveTo, moveFixture, timeClash } from '../../../domain/tournaments/moves.ts';
import { BOUNDS } from '../../../domain/tournaments/settings.ts';
import { timetableText } from '../../../i18n/desk.ts';
import {
  tournamentPlayText as t,
  tournamentFormText,
  tournamentText,
} from '../../../i18n/tournaments.ts';
import { runCommand, tryCommand } from '../confirm.ts';
import type { FixtureDialogProps } from '../scope.ts';
import { fixtureTitle, isAtTables, matchName } from '../words.ts';

export function MoveDialog({ scope, fixture, onClose }: FixtureDialogProps): JSX.Element {
  const { view } = scope;
  const isCalled = isCalling(view.settings);
  // A match that is put off must not be tied to the court that it happened to be called to.
  const booked = isCalled && !fixture.match ? view.moves.get(fixture.id)?.court : fixture.court;
  const [place, setPlace] = useState({ round: fixture.round, court: booked || null });
  const [time, setTime] = useState(fixture.time ?? '');
  const most = { round: lastRoundToMoveTo(view), court: view.settings.courts ?? BOUNDS.courts.max };
  const parts = ['round', 'court'] as const;
  const labels = {
    round: t.round,
    court: isAtTables(view.game) ? tournamentText.tableWord : t.court,
  };
  const isOptional = (part: string): boolean => isCalled && part === 'court';
  const wrong = parts.find((part) => {
    const value = place[part];
    return value === null ? !isOptional(part) : !(value >= 1 && value <= most[part]);
  });

  const [questioned, setQuestioned] = useState<string | null>(null);
  const booking = { ...place, time: time.slice(0, 5) || null };
  const command: TournamentCommand = (current) => moveFixture(current, fixture.id, booking);
  const clash = booking.time === null ? null : timeClash(view, fixture, booking.time);

  const save = async (): Promise<string | null> => {
    if (wrong) return tournamentFormText.outOfRange(labels[wrong], { min: 1, max: most[wrong] });
    if (!clash || !command(view).ok) return tryCommand(view.id, command, { onDone: onClose });
    setQuestioned(time);
    shieldLastTap();
    return null;
  };
  return (
    <FormDialog title={t.moveTitle} action={t.move} onSubmit={save} onClose={onClose}>
      <p class="font-semibold">{matchName(scope, fixture)}</p>
      {parts.map((part) => (
        <NumberRow
          key={part}
          label={labels[part]}
          value={place[part]}
          placeholder={isOptional(part) ? timetableText.anyCourt : undefined}
          invalid={wrong === part}
          onChange={(value) =>
            setPlace({ ...place, [part]: value ?? (isOptional(part) ? null : Number.NaN) })
          }
        />
      ))}
      <TextField kind="time" label={t.time} value={time} onInput={setTime} />
      {clash && questioned === time && (
        <Notice
          urgent
          text={t.timeClash[clash.comes](
            fixtureTitle(view, clash.fixture),
            clash.fixture.time ?? '',
          )}
        >
          <Button onClick={() => runCommand(view.id, command, onClose)}>{t.moveAnyway}</Button>
        </Notice>
      )}
    </FormDialog>
  );
}
