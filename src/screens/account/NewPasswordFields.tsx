import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../../components/Icon.tsx';
import { brokenRules, PASSWORD_RULES } from '../../domain/core/password.ts';
import { accountText as t } from '../../i18n/account.ts';
import type { NewPassword } from '../../store/account/checks.ts';
import { Field } from './Field.tsx';

export const NOTHING_TYPED: NewPassword = { newPassword: '', repeated: '' };

interface NewPasswordProps {
  label: string;
  typed: NewPassword;
  /** A password manager fills both fields before either is drawn again. */
  onChange: (change: (typed: NewPassword) => NewPassword) => void;
}

export function NewPasswordFields({ label, typed, onChange }: NewPasswordProps): JSX.Element {
  const rulesId = useId();
  const broken = brokenRules(typed.newPassword);
  return (
    <>
      <Field
        name="newPassword"
        label={label}
        value={typed.newPassword}
        describedBy={rulesId}
        onInput={(newPassword) => onChange((before) => ({ ...before, newPassword }))}
      />
      <ul id={rulesId} class="account-rules text-muted text-sm">
        {PASSWORD_RULES.map((rule) => {
          const isMet = !broken.includes(rule);
          return (
            <li key={rule} data-met={isMet}>
              <Icon name="check" class="size-4" />
              {t.rules[rule]} <span class="sr-only">{isMet ? t.ruleMet : t.ruleNotMet}</span>
            </li>
          );
        })}
      </ul>
      <Field
        name="repeated"
        label={t.confirmPassword}
        value={typed.repeated}
        onInput={(repeated) => onChange((before) => ({ ...before, repeated }))}
      />
    </>
  );
}
