import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { showOverlay } from '../../../components/overlay.ts';
import { FormError } from '../../../components/TextField.tsx';
import { submitTypedFields } from '../../../components/typed-fields.ts';
import type { GameSetup } from '../../../games/game-setup.ts';
import { tournamentFormText as t } from '../../../i18n/tournaments.ts';

interface RulesFieldProps {
  label: string;
  setup: GameSetup;
  options: unknown;
  onChange: (options: unknown) => void;
}

const close = (): void => showOverlay(null);

/** The game's own form, on a copy, because a number that is half typed must not become the rules. */
function RulesDialog({ label, setup, options, onChange }: RulesFieldProps): JSX.Element {
  const [choices, setChoices] = useState(() => setup.choicesFor(options));
  const problem = setup.problem(choices, []);
  const done = async (): Promise<void> => {
    if (!(await submitTypedFields())) return;
    onChange(setup.options(choices, []));
    close();
  };
  const footer = (
    <div class="flex flex-col gap-2">
      <FormError text={problem} />
      <Button tone="accent" size="large" disabled={problem !== null} onClick={done}>
        {t.done}
      </Button>
    </div>
  );
  return (
    <Dialog title={label} onClose={close} footer={footer}>
      <setup.Form rulesOnly choices={choices} sides={[]} onChange={setChoices} />
    </Dialog>
  );
}

/** Its dialog is the shell's overlay, since a game's form may not stand inside another form. */
export function RulesField(props: RulesFieldProps): JSX.Element {
  const { label, setup, options } = props;
  useEffect(() => close, []);
  return (
    <button
      type="button"
      class="flex items-center gap-3 rounded-xl bg-raised px-3 py-2 text-left leading-tight"
      onClick={() => showOverlay(<RulesDialog {...props} />)}
    >
      <span class="min-w-0 grow">
        <span class="block text-muted text-sm">{label}</span>{' '}
        <b>{setup.summary(setup.choicesFor(options), [])}</b>
      </span>{' '}
      <span class="shrink-0 font-semibold text-accent text-sm">{t.change}</span>
    </button>
  );
}
