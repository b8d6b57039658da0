import { useLoaded } from '../../components/use-loaded.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { pastSessions } from '../../store/play/sessions.ts';
import { useApp } from '../../store/use-store.ts';

export function usePastSessions(): PlaySession[] | undefined {
  const ready = useApp((state) => state.ready);
  const version = useApp((state) => state.archiveVersion);
  const current = useApp(({ index }) => index.session?.id);
  return useLoaded(() => (ready ? pastSessions() : undefined), [ready, version, current]);
}
