import { useEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { href, rootHref } from '../../platform/paths.ts';
import { ACCOUNT_ROUTES } from '../../platform/routes.ts';
import { accountStore } from '../../store/account/session.ts';

/**
 * A login ends at the club's first page. This loads the page from before it instead, which a member
 * then gets as their own. The account's other screens are at the root. True while it is leaving.
 */
export function useLeavingForAccount(route: string): boolean {
  const { url } = useLocation();
  const before = useRef({ url: href('/'), route });
  const isAtRoot = route !== 'login' && ACCOUNT_ROUTES.some((one) => one === `/${route}`);
  const hasLoggedIn = before.current.route === 'login' && !route && accountStore.getState().account;
  const target = isAtRoot ? rootHref(`/${route}`) : hasLoggedIn && before.current.url;
  if (!target) before.current = { url: route === 'login' ? before.current.url : url, route };
  useEffect(() => {
    if (target) location.replace(target);
  }, [target]);
  return Boolean(target);
}
