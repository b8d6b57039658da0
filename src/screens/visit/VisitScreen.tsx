import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { clubSlug } from '../../platform/space.ts';
import { askForClub, keepClub } from '../../store/clubs/kept.ts';
import { NotFound } from '../NotFound.tsx';

/** A club's address, on a device that does not keep that club. */
export default function VisitScreen(): JSX.Element | null {
  const answer = useLoaded(async () => {
    const found = await askForClub(clubSlug ?? '');
    if (!found.club || !keepClub(found.club)) return found;
    location.reload();
    return undefined;
  }, []);
  return answer ? <NotFound /> : null;
}
