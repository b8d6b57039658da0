import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { receiveText as t } from '../../i18n/share.ts';
import { shellText } from '../../i18n/shell.ts';
import { openLink } from '../../store/sharing.ts';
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
  return location.hash.slice(1);
}

function OpenedLink({ fragment }: { fragment: string }): JSX.Element | null {
  const opened = useLoaded(() => openLink(fragment), [fragment]);
  if (!opened) return null;
  if (opened.ok) return <ReceivedGames received={opened.value} fragment={fragment} />;
  return (
    <div role="alert">
      <MessagePage
        icon="link"
        title={t.cannotOpen}
        help={`${t.problems[opened.code]} ${t.nothingChanged}`}
      >
        <LinkButton to="/paste" tone="accent">
          {t.paste}
        </LinkButton>
        <LinkButton to="/">{shellText.home}</LinkButton>
      </MessagePage>
    </div>
  );
}

export default function SharedScreen(): JSX.Element {
  const fragment = useFragment();
  return <OpenedLink key={fragment} fragment={fragment} />;
}
