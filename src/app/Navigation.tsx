import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Icon } from '../components/Icon.tsx';
import { shellText as t } from '../i18n/shell.ts';
import { href } from '../platform/paths.ts';

const DESTINATIONS = [
  { to: '/', icon: 'home', label: 'play' },
  { to: '/history', icon: 'clock', label: 'history' },
  { to: '/club', icon: 'chart', label: 'club' },
  { to: '/tournaments', icon: 'trophy', label: 'tournaments' },
  { to: '/settings', icon: 'sliders', label: 'settings' },
] as const;

function Links({ linkClass }: { linkClass: string }): JSX.Element {
  const path = `${useLocation().path}/`.replace('//', '/');
  const isCurrent = (to: string): boolean =>
    to === '/' ? path === href(to) : path.startsWith(`${href(to)}/`);
  return (
    <>
      {DESTINATIONS.map(({ to, icon, label }) => (
        <a
          key={to}
          href={href(to)}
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
