const MARK = 'fifty-open=1';

/**
 * True the first time that it is asked after the browser was closed. A cookie without an expiry is
 * the one thing that all tabs share and that ends with the browser; sessionStorage is per tab.
 */
export function isNewBrowserSession(): boolean {
  const isMarked = (): boolean => document.cookie.split('; ').includes(MARK);
  if (isMarked()) return false;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs Safari 18.4
  document.cookie = `${MARK}; path=${import.meta.env.BASE_URL}; SameSite=Lax`;
  // Where cookies are refused there is no telling, and erasing on every load would be worse.
  return isMarked();
}
