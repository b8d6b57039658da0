import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../components/Button.tsx';
import { HEADER_ACTION, headerActionStore } from '../components/header-action.ts';
import { Icon } from '../components/Icon.tsx';
import { ThemeSwatches } from '../components/ThemeSwatches.tsx';
import { shellText as t } from '../i18n/shell.ts';
import { href } from '../platform/paths.ts';
import { serverMail } from '../platform/server.ts';
import { clubDatabase, isCourt } from '../platform/space.ts';
import { AccountSlot } from '../screens/account/AccountSlot.tsx';
import { SpacePart } from '../screens/space/SpacePart.tsx';
import { useStore } from '../store/use-store.ts';
import { HeaderLinks } from './Navigation.tsx';

function focusNameField(): void {
  document.getElementById('player-name')?.focus();
}

export function Header({ inGame }: { inGame: boolean }): JSX.Element {
  const screenActions = useStore(headerActionStore, ({ actions }) => actions);
  const isHome = useLocation().path.replace(/\/(index\.html)?$|$/, '/') === href('/');
  const hasAccount = isHome && !isCourt && serverMail();
  return (
    <header class="sticky top-0 z-10 shrink-0 bg-page pt-[env(safe-area-inset-top)] print:hidden">
      <div class="mx-auto flex max-w-360 flex-wrap items-center px-2 py-0.5 sm:px-4 lg:py-2 short:py-0">
        {clubDatabase ? (
          <div class="min-w-11 flex-1">
            <SpacePart name="ClubBadge" inGame={inGame} />
          </div>
        ) : (
          <a
            href={href('/')}
            class="mr-auto flex min-h-11 items-center gap-1.5 px-1 font-bold text-[min(1.25rem,6.5vw)]"
          >
            <svg viewBox="0 0 14 22" class="h-5.5 fill-accent" aria-hidden="true">
              <path d="M0 7 14 0v20a2 2 0 0 1-2 2H2a2 2 0 0 1-2-2z" />
            </svg>
            {t.appName}
          </a>
        )}
        {!inGame && !isCourt && <HeaderLinks />}
        <ThemeSwatches />
        {screenActions ?? (
          <LinkButton to="/" class={HEADER_ACTION} onClick={focusNameField}>
            <Icon name="plus" />
            <span class={`max-sm:sr-only ${hasAccount ? 'lg:max-xl:sr-only' : ''}`}>
              {t.newGame}
            </span>
          </LinkButton>
        )}
        {hasAccount && <AccountSlot />}
      </div>
    </header>
  );
}
