import type { JSX } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { FIELD } from '../../components/Page.tsx';
import { FormError } from '../../components/TextField.tsx';
import { accountText as t } from '../../i18n/account.ts';
import { type FieldName, FormProblem } from './Form.tsx';

const KINDS = {
  name: { type: 'text', autocomplete: 'name', autocapitalize: 'words' },
  slug: { type: 'text', autocomplete: 'off' },
  // A password manager files a password under the field that is marked as the username.
  email: { type: 'email', autocomplete: 'username' },
  password: { type: 'password', autocomplete: 'current-password' },
  newPassword: { type: 'password', autocomplete: 'new-password' },
  repeated: { type: 'password', autocomplete: 'new-password' },
} as const satisfies Record<FieldName, object>;

interface FieldProps {
  name: FieldName;
  label: string;
  value: string;
  autocomplete?: string;
  /** The id of its help. */
  describedBy?: string;
  onInput: (value: string) => void;
}

export function Field(props: FieldProps): JSX.Element {
  const { name, label, value, describedBy = '', onInput } = props;
  const id = useId();
  const [isShown, setShown] = useState(false);
  const problem = useContext(FormProblem);
  const error = problem?.field === name ? problem.text : undefined;
  const { type, autocomplete, ...rest } = KINDS[name];
  const kind: object = {
    type: isShown ? 'text' : type,
    autocomplete: props.autocomplete ?? autocomplete,
    autocapitalize: 'none',
    ...rest,
  };
  return (
    <div class="flex flex-col gap-1">
      <label id={`${id}-label`} for={id} class="font-semibold text-sm">
        {label}
      </label>
      <div class="flex gap-2">
        <input
          {...kind}
          id={id}
          name={name}
          value={value}
          required
          spellcheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={`${error ? `${id}-error` : ''} ${describedBy}`.trim() || undefined}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          class={FIELD}
        />
        {type === 'password' && (
          <Button
            size="bare"
            tone={isShown ? 'accent' : 'plain'}
            aria-pressed={isShown}
            aria-describedby={`${id}-label`}
            onClick={() => setShown(!isShown)}
          >
            <Icon name="eye" />
            <span class="sr-only">{t.showPassword}</span>
          </Button>
        )}
      </div>
      <div id={`${id}-error`} class="empty:hidden">
        <FormError text={error} />
      </div>
    </div>
  );
}
