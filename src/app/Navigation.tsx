import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Icon } from '../components/Icon.tsx';
import { shellText as t } from '../i18n/shell.ts';
import { href, rootHref } from '../platform/paths.ts';
import { isVisitor } from '../platform/space.ts';

const DESTINATIONS = [
  { to: '/', icon: 'home', label: 'play' },
  { to: '/history', icon: 'clock', label: 'history' },
  { to: '/club', icon: 'chart', label: 'club' },
  { to: '/tournaments', icon: 'trophy', label: 'tournaments' },
  { to: '/settings', icon: 'sliders', label: 'settings' },
] as const;

/** A visitor plays in the device's own space, and has no history or settings in the club's. */
const SHOWN = DESTINATIONS.filter(({ to }) => !isVisitor || !/history|settings/.test(to));

function Links({ linkClass }: { linkClass: string }): JSX.Element {
  const path = `${useLocation().path}/`.replace('//', '/');
  const home = isVisitor ? '/club' : '/';
  const isCurrent = (to: string): boolean =>
    path === href('/') ? to === home : path.startsWith(`${href(to)}/`);
  return (
    <>
      {SHOWN.map(({ to, icon, label }) => (
        <a
          key={to}
          href={isVisitor && to === '/' ? rootHref(to) : href(to)}
          aria-current={isCurrent(to) ? 'page' : undefined}
          class={`flex items-center justify-center text-muted aria-[current]:font-bold aria-[current]:text-accent ${linkClass}`}
        >
          <Icon name={icon} />
          {t[label]}
        </a>
      ))}
    </>
  );
}

export function HeaderLinks(): JSX.Element {
  return (
    <nav aria-label={t.navigation} class="mr-4 flex gap-1 max-lg:hidden">
      <Links linkClass="min-h-11 gap-2 rounded-xl px-3 hover:bg-surface aria-[current]:bg-surface" />
    </nav>
  );
}

export function BottomBar(): JSX.Element {
  return (
    <nav
      aria-label={t.navigation}
      class="sticky bottom-0 z-10 flex border-raised border-t bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden short:static print:hidden"
    >
      <Links linkClass="min-h-14 grow flex-col gap-0.5 text-xs" />
    </nav>
  );
}
