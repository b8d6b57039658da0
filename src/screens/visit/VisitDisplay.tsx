import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Notice } from '../../components/Notice.tsx';
import type { Display } from '../../domain/records/sync/courts.ts';
import { linkTournament } from '../../domain/tournaments/public.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { clubSlug } from '../../platform/space.ts';
import { BigScreen } from '../tournaments/output/BigScreen.tsx';
import type { ShownScope } from '../tournaments/scope.ts';
import { Waiting } from './Answered.tsx';
import { peopleOf } from './scope.ts';
import { VisitTournament } from './VisitTournament.tsx';

const REFRESH_MS = 2_000;

interface Followed {
  display?: Display;
  failure?: ApiFailure;
}

function useDisplay(id: string): Followed {
  const [followed, setFollowed] = useState<Followed>({});
  useEffect(() => {
    let display: Display | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      if (!document.hidden) {
        const known = display?.version ?? '';
        const answer = await callApi(`clubs/${clubSlug}/tournaments/${id}/display?known=${known}`);
        if (!isWanted) return;
        if (!answer.failure) display = { ...display, ...(answer.body as Display) };
        else if (answer.failure.code === 'NOT_FOUND') display = undefined;
        setFollowed({ display, failure: answer.failure });
      }
      timer = setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  return followed;
}

function scopeOf({ tournament, live }: Display): ShownScope | undefined {
  if (!tournament) return undefined;
  const view = linkTournament(tournament);
  view.fixtures.forEach((fixture, index) => {
    const sets = live[index];
    if (!sets) return;
    // With no sides of its own, it is read in the fixture's order.
    const places = fixture.sides.map(() => 1);
    const unknown = { id: '', playedAt: 0, sequence: 0, sides: [], places, scores: [] };
    fixture.match = { ...unknown, fixture: fixture.id, finished: false, sets, forfeiting: [] };
  });
  return { club: peopleOf(tournament.people), view };
}

/** A public club's big screen. It keeps what it has while the server cannot be reached. */
export function VisitDisplay({ id }: { id: string }): JSX.Element {
  const { display, failure } = useDisplay(id);
  const scope = useMemo(() => display && scopeOf(display), [display]);
  // That page says why there is nothing to show.
  if (!scope) return failure ? <VisitTournament id={id} /> : <Waiting />;
  return <BigScreen scope={scope} notice={failure && <Notice text={t.outOfDate} />} />;
}
