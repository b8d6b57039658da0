import type { JSX } from 'preact';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { entrantsIn } from '../../../domain/tournaments/fixture.ts';
import { leaveOut } from '../../../domain/tournaments/heats/rounds.ts';
import { heatText as t } from '../../../i18n/heats.ts';
import { runCommand } from '../confirm.ts';
import type { FixtureDialogProps } from '../scope.ts';
import { entrantName } from '../words.ts';

/** A heat is not forfeited: it is played without the side that is missing. */
export function AbsentDialog({ scope, fixture, onClose }: FixtureDialogProps): JSX.Element {
  return (
    <Dialog title={t.absent} onClose={onClose}>
      <p class="text-muted">{t.absentHelp}</p>
      {entrantsIn(fixture).map((entrant) => {
        const name = entrantName(scope.club, entrant);
        const leave = (): void =>
          runCommand(
            scope.view.id,
            (view) => leaveOut(view, fixture.id, entrant.id),
            onClose,
            t.leftOut(name),
          );
        return <Choice key={entrant.id} label={name} onClick={leave} />;
      })}
    </Dialog>
  );
}
