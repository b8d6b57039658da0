import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Fixture } from '../../../domain/tournaments/fixture.ts';
import { inOrderReceived } from '../../../domain/tournaments/latest.ts';
import type { TournamentView } from '../../../domain/tournaments/view.ts';
import { readStoredPreference, writePreference } from '../../../platform/preferences.ts';
import { SPACE } from '../../../platform/space.ts';

const NAME = `${SPACE}results-seen`;
const TOURNAMENTS_KEPT = 5;

const seenSchema = v.fallback(v.array(v.tuple([v.string(), v.array(v.string())])), []);

const readSeen = (): [string, string[]][] => v.parse(seenSchema, readStoredPreference(NAME));

/** Newest first. A result from another phone is new when it gets here, whenever it was played. */
export function useLatest(view: TournamentView): Fixture[] {
  const played = inOrderReceived(view, readSeen().find(([id]) => id === view.id)?.[1] ?? []);
  useEffect(() => {
    const others = readSeen().filter(([id]) => id !== view.id);
    const all = [...others, [view.id, played.map(({ match }) => match?.id)]];
    writePreference(NAME, JSON.stringify(all.slice(-TOURNAMENTS_KEPT)));
  }, [view]);
  return played.toReversed();
}
