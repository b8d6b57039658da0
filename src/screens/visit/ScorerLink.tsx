import type { JSX } from 'preact';
import { buttonClass } from '../../components/Button.tsx';
import { visitText as t } from '../../i18n/visit.ts';
import { rootHref } from '../../platform/paths.ts';

export function ScorerLink(): JSX.Element {
  return (
    <a href={rootHref('/')} class={buttonClass({})}>
      {t.keepScore}
    </a>
  );
}
