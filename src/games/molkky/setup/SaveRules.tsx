import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { checkName, nameKey } from '../../../core/names.ts';
import { molkkySetupText as t } from '../../../i18n/molkky-setup.ts';
import type { MolkkyOptions } from '../rules/options.ts';
import type { NamedRules } from './named-rules.ts';
import { problemWith } from './problems.ts';
import { savedRulesStore, storeRules } from './saved-rules.ts';

interface SaveRulesProps {
  options: MolkkyOptions;
  /** The name that these options have already. */
  current: NamedRules | undefined;
}

export function SaveRules({ options, current }: SaveRulesProps): JSX.Element | null {
  const [typed, setTyped] = useState('');
  const [message, setMessage] = useState('');
  if (current && !current.saved) return null;
  if (current) {
    // The fields keep the values and the name is offered again, so Save takes this back.
    const forget = (): void => {
      storeRules(current.name, null);
      setTyped(current.name);
    };
    return (
      <Button tone="danger" onClick={forget}>
        {t.forget(current.name)}
      </Button>
    );
  }

  const replaces = savedRulesStore
    .getState()
    .saved.some(({ name }) => nameKey(name) === nameKey(typed));
  const save = (event: Event): void => {
    event.preventDefault();
    const presets = Object.values(t.presets).map(({ name }) => name);
    const name = checkName(typed, presets);
    const problem = name.ok ? problemWith(options)?.message : t.nameProblems[name.code];
    setMessage(problem ?? '');
    if (name.ok && !problem) storeRules(name.value, options);
  };
  return (
    <form onSubmit={save} class="grid grid-cols-[minmax(0,1fr)_auto] gap-2">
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
      <Button type="submit">{replaces ? t.replace : t.save}</Button>
      {message && (
        <p role="alert" class="col-span-2 font-semibold text-danger text-sm">
          {message}
        </p>
      )}
    </form>
  );
}
