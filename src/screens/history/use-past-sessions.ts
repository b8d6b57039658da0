import { useLoaded } from '../../components/use-loaded.ts';
import type { PlaySession } from '../../core/play-session.ts';
import { pastSessions } from '../../store/sessions.ts';
import { useApp } from '../../store/use-store.ts';

export function usePastSessions(): PlaySession[] | undefined {
  const ready = useApp((state) => state.ready);
  const version = useApp((state) => state.archiveVersion);
  const current = useApp(({ index }) => index.session?.id);
  return useLoaded(() => (ready ? pastSessions() : undefined), [ready, version, current]);
}
