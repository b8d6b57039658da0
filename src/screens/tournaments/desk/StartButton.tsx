import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { missingEntrants, startWithout } from '../../../domain/tournaments/desk/check-in.ts';
import { checkInText as t } from '../../../i18n/desk.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { punctuation } from '../../../i18n/play.ts';
import { tournamentPlayText } from '../../../i18n/tournaments.ts';
import { beginTournament } from '../../../store/tournaments/tournaments.ts';
import { runCommand } from '../confirm.ts';
import type { ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';

/** Makes the draw. If some have checked in and others have not, it names those first. */
export function StartButton({ scope: { club, view } }: ScopeProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const missing = missingEntrants(view);
  const names = missing.map((entrant) => entrantName(club, entrant)).sort(compareNames);
  const start = (): void => runCommand(view.id, beginTournament, shieldLastTap);
  const drop = (): void =>
    runCommand(
      view.id,
      (current) =>
        startWithout(
          current,
          missing.map(({ id }) => id),
          beginTournament,
        ),
      shieldLastTap,
      missing.length > 0 ? t.dropped(missing.length) : undefined,
    );
  return (
    <>
      <Button
        tone="accent"
        size="large"
        onClick={missing.length > 0 ? () => setAsking(true) : start}
      >
        {tournamentPlayText.start}
      </Button>
      {isAsking && (
        <Dialog title={t.missingTitle(missing.length)} onClose={() => setAsking(false)}>
          <p class="font-semibold">{punctuation.series(names)}</p>
          <Choice {...t.without} onClick={drop} />
          <Choice {...t.withAll} onClick={start} />
        </Dialog>
      )}
    </>
  );
}
