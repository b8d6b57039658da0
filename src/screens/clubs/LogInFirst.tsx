import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { accountText } from '../../i18n/account.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { returnTo } from '../../store/account/return-to.ts';

/** `route` is where they come back to. */
export function LogInFirst({ route }: { route: string }): JSX.Element {
  const remember = (): void => returnTo(route);
  return (
    <>
      <p class="text-muted">{t.logInFirst}</p>
      <div class="flex flex-wrap gap-2 *:grow">
        <LinkButton to="/register" onClick={remember}>
          {accountText.createAccount}
        </LinkButton>
        <LinkButton to="/login" onClick={remember}>
          {accountText.logIn}
        </LinkButton>
      </div>
    </>
  );
}
