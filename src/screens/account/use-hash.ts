import { useLayoutEffect, useState } from 'preact/hooks';

const inAddress = (): string => location.hash.slice(1);

/** What follows the #. A newer link that is opened in this tab does not load the page again. */
export function useHash(): [string, (hash: string) => void] {
  const [hash, setHash] = useState(inAddress);
  useLayoutEffect(() => {
    const follow = (): void => setHash(inAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return [hash, setHash];
}
