// These lead out of the club's addresses, so each loads a new page.
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { buttonClass } from '../../components/Button.tsx';
import { accountText } from '../../i18n/account.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { rootHref } from '../../platform/paths.ts';

export function loginHref(backTo: string): string {
  return rootHref(`/login?next=${encodeURIComponent(backTo)}`);
}

export function LoginLink(): JSX.Element {
  return (
    <a href={loginHref(useLocation().url)} class={buttonClass({ tone: 'accent' })}>
      {accountText.logIn}
    </a>
  );
}

export function ScorerLink(): JSX.Element {
  return (
    <a href={rootHref('/')} class={buttonClass({})}>
      {t.keepScore}
    </a>
  );
}
