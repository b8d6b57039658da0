import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { dateRound, dayOfRound, usualDay } from '../../../domain/tournaments/match-days.ts';
import type { MatchDay } from '../../../domain/tournaments/settings.ts';
import type { ShownTournament } from '../../../domain/tournaments/shown.ts';
import { formatFullDay } from '../../../i18n/days.ts';
import { leagueText as t } from '../../../i18n/leagues.ts';
import { tournamentFormText, tournamentText } from '../../../i18n/tournaments.ts';
import { parseDay } from '../../../platform/calendar.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { tryCommand } from '../confirm.ts';

interface RoundDateProps {
  view: ShownTournament;
  round: number;
}

function DateDialog(props: RoundDateProps & { day: MatchDay; onClose: () => void }): JSX.Element {
  const { view, round, onClose } = props;
  const [day, setDay] = useState(props.day);
  const [shiftsLater, setShiftsLater] = useState(false);
  const usual = usualDay(view.settings, round);
  const save = (): Promise<string | null> | string =>
    parseDay(day.date) === null
      ? tournamentFormText.badDate
      : tryCommand(view.id, (current) => dateRound(current, round, day, shiftsLater), {
          onDone: onClose,
        });
  return (
    <FormDialog
      title={t.dateOf(round)}
      action={tournamentFormText.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        kind="date"
        label={tournamentFormText.date}
        value={day.date}
        onInput={(date) => setDay({ ...day, date })}
      />
      <TextField
        kind="time"
        label={t.time}
        value={day.time ?? ''}
        onInput={(time) => setDay({ ...day, time: time.slice(0, 5) || null })}
      />
      {view.rounds.some(({ number }) => number > round) && (
        <Switch label={t.shiftLater} checked={shiftsLater} onChange={setShiftsLater} />
      )}
      {usual && view.roundDays[round] && (
        <Button onClick={() => setDay(usual)}>{t.usualDay(formatFullDay(usual.date))}</Button>
      )}
    </FormDialog>
  );
}

/** Lets an organiser give one round of a league another day. Nothing, outside a league. */
export function RoundDate({ view, round }: RoundDateProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const isOrganiser = useIsOrganiser();
  const day = dayOfRound(view, round);
  if (!day || !isOrganiser) return null;
  return (
    <>
      <Button
        tone="quiet"
        aria-description={tournamentText.round(round)}
        onClick={() => setOpen(true)}
      >
        {t.changeDate}
      </Button>
      {isOpen && <DateDialog view={view} round={round} day={day} onClose={() => setOpen(false)} />}
    </>
  );
}
