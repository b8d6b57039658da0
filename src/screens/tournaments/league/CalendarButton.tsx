import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { SelectRow } from '../../../components/SelectRow.tsx';
import { makeCalendar } from '../../../domain/formats/calendar-file.ts';
import { leagueCalendar } from '../../../domain/formats/league-calendar.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { leagueText as t } from '../../../i18n/leagues.ts';
import { tournamentPlayText } from '../../../i18n/tournaments.ts';
import { datedFileName, download } from '../../../platform/download.ts';
import { now } from '../../../store/clock-and-ids.ts';
import type { ShownProps, ShownScope } from '../scope.ts';
import { entrantName, fixtureTitle, joined, matchName, placeName } from '../words.ts';

function calendarFile(scope: ShownScope, entrant: string): File {
  const { view } = scope;
  const calendar = leagueCalendar(view, {
    entrant,
    now: now(),
    wordsFor: (fixture) => ({
      title: joined(matchName(scope, fixture), view.settings.name),
      details: joined(fixtureTitle(view, fixture), placeName(view, fixture.court)),
    }),
  });
  const name = datedFileName('league', 'ics');
  return new File([makeCalendar(calendar)], name, { type: 'text/calendar' });
}

interface CalendarProps extends ShownProps {
  /** The id of the entrant who is chosen at first. */
  entrant?: string;
}

function CalendarDialog({
  scope,
  entrant = '',
  onClose,
}: CalendarProps & { onClose: () => void }): JSX.Element {
  const [only, setOnly] = useState(entrant);
  const entrants = scope.view.entrants
    .map((one) => ({ value: one.id, label: entrantName(scope.club, one) }))
    .sort((a, b) => compareNames(a.label, b.label));
  const save = (): null => {
    download(calendarFile(scope, only));
    onClose();
    return null;
  };
  return (
    <FormDialog title={t.calendar} action={t.download} onSubmit={save} onClose={onClose}>
      <SelectRow
        label={t.matchesOf}
        items={[{ value: '', label: tournamentPlayText.everybody }, ...entrants]}
        value={only}
        onPick={setOnly}
      />
      <p class="text-muted text-sm">{t.calendarHelp}</p>
    </FormDialog>
  );
}

/** Offers a league's matches, or one entrant's, as a calendar file. */
export function CalendarButton(props: CalendarProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class="self-start" onClick={() => setOpen(true)}>
        <Icon name="download" />
        {t.calendar}
      </Button>
      {isOpen && <CalendarDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
