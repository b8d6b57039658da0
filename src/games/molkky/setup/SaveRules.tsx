import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { useTypedField } from '../../../components/typed-fields.ts';
import { UndoLine } from '../../../components/UndoLine.tsx';
import { checkName } from '../../../domain/core/names.ts';
import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import { useStore } from '../../../store/use-store.ts';
import type { MolkkyOptions } from '../rules/options.ts';
import type { NamedRules } from './named-rules.ts';
import { problemWith } from './problems.ts';
import { removedRulesStore, restoreRules, savedAs, storeRules } from './saved-rules.ts';

interface SaveRulesProps {
  options: MolkkyOptions;
  /** The name that these options have already. */
  current: NamedRules | undefined;
}

export function SaveRules({ options, current }: SaveRulesProps): JSX.Element | null {
  const [typed, setTyped] = useState('');
  const [message, setMessage] = useState('');
  const store = (name: string, rules: MolkkyOptions | null): void => {
    storeRules(name, rules);
    setTyped('');
    // Save and Forget take each other's place.
    shieldLastTap();
  };
  const save = (): boolean => {
    const presets = Object.values(t.presets).map(({ name }) => name);
    const name = checkName(typed, presets);
    const problem = name.ok ? problemWith(options)?.message : t.nameProblems[name.code];
    setMessage(problem ?? '');
    if (name.ok && !problem) store(name.value, options);
    return !problem;
  };
  const form = useTypedField(() => typed.trim() === '' || save());

  if (current && !current.saved) return null;
  if (current) {
    return (
      <Button tone="danger" onClick={() => store(current.name, null)}>
        {t.forget(current.name)}
      </Button>
    );
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    save();
  };
  return (
    <form ref={form} onSubmit={submit} class="grid grid-cols-[minmax(0,1fr)_auto] gap-2">
      <input
        type="text"
        autocomplete="off"
        aria-label={t.rulesName}
        placeholder={t.rulesName}
        aria-invalid={message !== ''}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        class={FIELD}
      />
      <Button type="submit">{savedAs(typed) ? t.replace : t.save}</Button>
      {message && (
        <p role="alert" class="col-span-2 font-semibold text-danger text-sm">
          {message}
        </p>
      )}
    </form>
  );
}

export function RemovedRules(): JSX.Element | null {
  const { removed, replaced } = useStore(removedRulesStore, (state) => state);
  if (!removed) return null;
  const text = (replaced ? t.replaced : t.forgotten)(removed.name);
  return <UndoLine text={text} onUndo={() => restoreRules(removed)} />;
}
