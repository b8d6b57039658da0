import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { tournamentFormText as t } from '../../../i18n/tournament-form.ts';
import { amend } from '../../../tournaments/commands.ts';
import type { Settings } from '../../../tournaments/settings.ts';
import { tryCommand } from '../confirm.tsx';
import type { GameParts, ScopeProps } from '../scope.ts';
import { checkSettings } from './checks.ts';
import { DrawFields, NameAndFormat, RulesFields } from './SettingsFields.tsx';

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
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const settings = { ...view.settings, ...edits };
  const fields = {
    settings,
    drawn: view.started,
    onChange: (changes: Partial<Settings>) => setEdits((old) => ({ ...old, ...changes })),
  };
  const save = (): string | null => {
    const checked = checkSettings(settings, view.game, game.shape);
    if (!checked.ok) return checked.code;
    return tryCommand(view.id, (current) => amend(current, checked.value), { onDone: onClose });
  };
  return (
    <FormDialog title={t.settings} action={t.save} onSubmit={save} onClose={onClose}>
      <NameAndFormat {...fields} />
      <RulesFields {...fields} setup={game.setup} />
      <DrawFields {...fields} field={view.field} />
    </FormDialog>
  );
}
