import type { JSX } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useLoaded } from '../../components/use-loaded.ts';
import { SHARED_ROUTE } from '../../domain/formats/share-link.ts';
import { href } from '../../platform/paths.ts';
import { openLink } from '../../store/sharing/sharing.ts';
import { BadLink } from './BadLink.tsx';
import { ReceivedGames } from './ReceivedGames.tsx';

/** The router does not follow the fragment, and a second link changes nothing else. */
function useFragment(): string {
  useLocation();
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const onChange = (): void => render();
    addEventListener('hashchange', onChange);
    addEventListener('popstate', onChange);
    return () => {
      removeEventListener('hashchange', onChange);
      removeEventListener('popstate', onChange);
    };
  }, []);
  // This screen stays up while the next one loads, and must not take that address for a bad link.
  const fragment = useRef('');
  if (location.pathname.startsWith(href(SHARED_ROUTE))) fragment.current = location.hash.slice(1);
  return fragment.current;
}

function OpenedLink({ fragment }: { fragment: string }): JSX.Element | null {
  const opened = useLoaded(() => openLink(fragment), [fragment]);
  if (!opened) return null;
  if (opened.ok) return <ReceivedGames received={opened.value} fragment={fragment} />;
  return <BadLink problem={opened.code} />;
}

export default function SharedScreen(): JSX.Element {
  const fragment = useFragment();
  return <OpenedLink key={fragment} fragment={fragment} />;
}
