import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { ratedOtherwise } from '../../../domain/records/voids.ts';
import { amendSettings } from '../../../domain/tournaments/commands.ts';
import type { TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { tournamentFormText as t, tournamentPlayText } from '../../../i18n/tournaments.ts';
import { ask } from '../ask.tsx';
import { tryCommand } from '../confirm.ts';
import type { GameParts, ScopeProps } from '../scope.ts';
import { checkSettings } from './checks.ts';
import { DeskFields } from './DeskFields.tsx';
import { PartnerFields } from './PartnerFields.tsx';
import { DrawFields, MoreFields, NameAndFormat, RulesFields } from './SettingsFields.tsx';

interface SettingsDialogProps extends ScopeProps {
  game: GameParts;
  onClose: () => void;
}

export function SettingsDialog({
  scope: { view },
  game,
  onClose,
}: SettingsDialogProps): JSX.Element {
  // Only what was touched, so that saving cannot undo a change from another tab.
  const [edits, setEdits] = useState<Partial<TournamentSettings>>({});
  const settings = { ...view.settings, ...edits };
  const fields = {
    settings,
    drawn: view.started,
    onChange: (changes: Partial<TournamentSettings>) => setEdits((old) => ({ ...old, ...changes })),
  };
  const save = async (): Promise<string | null> => {
    const checked = checkSettings(settings, view.game, game.shape);
    if (!checked.ok) return checked.code;
    const { rated } = checked.value;
    const count = ratedOtherwise(view, rated).filter((match) =>
      view.context.matches.includes(match),
    ).length;
    if (rated !== view.settings.rated && count > 0) {
      const { title, help, confirm } = tournamentPlayText.rerate;
      const body = <p>{help[rated ? 'on' : 'off']}</p>;
      if (!(await ask({ title: title(count), action: confirm, body }))) return null;
    }
    return tryCommand(view.id, (current) => amendSettings(current, checked.value), {
      onDone: onClose,
    });
  };
  return (
    <FormDialog title={t.settings} action={t.save} onSubmit={save} onClose={onClose}>
      <NameAndFormat {...fields} hasPairs={game.shape.players.max > 1} />
      <RulesFields {...fields} setup={game.setup} />
      <DrawFields {...fields} field={view.field} game={view.game} />
      <PartnerFields {...fields} parts={game} hasGames={view.fixtures.some(({ match }) => match)} />
      <DeskFields {...fields} game={view.game} />
      <MoreFields {...fields} />
    </FormDialog>
  );
}
