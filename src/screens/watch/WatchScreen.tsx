import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { MessagePage } from '../../components/Page.tsx';
import { visitText } from '../../i18n/visit.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { clubSlug } from '../../platform/space.ts';
import { takeMatch } from '../../store/watch/spectated.ts';
import { useFollowed } from '../../store/watch/use-followed.ts';
import { useHash } from '../account/use-hash.ts';
import { failureWords } from '../account/words.ts';
import { Waiting } from '../visit/Answered.tsx';
import { LoginLink } from '../visit/Closed.tsx';
import { ScorerLink } from '../visit/ScorerLink.tsx';
import { Watch } from './Watch.tsx';

// In one chunk with the screen, since each chunk's name adds to the first load.
export { keepBroadcasting } from '../../store/watch/broadcasts.ts';
export { LiveGames } from './LiveGames.tsx';
export { Presence } from './Presence.tsx';
export { WatchButton, WatchDialog } from './WatchDialog.tsx';

/** What follows the #. Anything that cannot be a token counts as none. */
function useToken(): string {
  const [hash] = useHash();
  return /^[\w-]{1,100}/.exec(hash)?.[0] ?? '';
}

/** A club's match at `/c/SLUG/watch/:id`, or at `/watch` the game that the token names. */
export default function WatchScreen(): JSX.Element {
  const [, id] = /\/watch\/([^/]+)\/?$/.exec(useLocation().path) ?? [];
  const path = clubSlug && id ? `clubs/${clubSlug}/watch/${id}` : 'broadcasts/watch';
  const { value, problem, clockAhead } = useFollowed(path, takeMatch, useToken());

  if (problem === 'NOT_FOUND') {
    return (
      <MessagePage icon="lock" title={t.closed} help={clubSlug ? t.closedInClub : t.closedHelp}>
        {clubSlug && <LoginLink />}
        <ScorerLink />
      </MessagePage>
    );
  }
  if (value) return <Watch key={path} match={value} isLost={!!problem} clockAhead={clockAhead} />;
  if (problem) {
    const help = failureWords({ code: problem, minutes: 1 });
    return <MessagePage icon="link" title={visitText.unreachable} help={help} />;
  }
  if (value === null) return <MessagePage icon="clock" title={t.notHere} help={t.notHereHelp} />;
  return <Waiting />;
}
