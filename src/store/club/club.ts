import memoizeOne from 'memoize-one';
import { useLayoutEffect } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { buildClub, type Club } from '../../domain/club/club.ts';
import { type Ladder, rateGame } from '../../domain/club/ladder.ts';
import { missingFromRatings } from '../../domain/club/missing-records.ts';
import { NO_SETTINGS } from '../../domain/club/settings.ts';
import { type MatchSummary, summarise, updateSummaries } from '../../domain/club/summary.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { progressOf } from '../../domain/tournaments/analytics.ts';
import { type ClubWithTournaments, withTournaments } from '../../domain/tournaments/in-club.ts';
import { rulesFor } from '../rules.ts';
import { readAllPlayers, readMatchesInBatches } from '../saving/reading.ts';
import { whenSaved } from '../saving/saving.ts';
import { appStore } from '../state.ts';
import { tabs } from '../storage.ts';
import { readTournaments } from '../tournaments/reading.ts';
import { noteRunning, type RunningTournament } from '../tournaments/running.ts';
import { useApp, useStore } from '../use-store.ts';
import { missingRecords, readSetAsideAsMissing, useMissingRecords } from './missing-records.ts';
import { readOutcomes, type Summaries } from './outcomes.ts';
import { readSettings } from './settings.ts';

interface ClubState {
  /** Null until the database has been read, or found to be out of reach. */
  stored: Summaries | null;
  /** From 0 to 1, while a long history is being read. */
  progress: number;
  /** Why some records are left out. */
  incomplete: 'newer' | 'unavailable' | null;
}

export const clubStore = createStore<ClubState>(() => ({
  stored: null,
  progress: 0,
  incomplete: null,
}));

async function read(): Promise<void> {
  try {
    await whenSaved();
    const [newerPlayers, outcomes, settingsRead, newerTournaments] = await Promise.all([
      readAllPlayers(),
      readOutcomes((progress) => clubStore.setState({ progress })),
      readSettings(),
      readTournaments(),
    ]);
    await readSetAsideAsMissing((id) => outcomes.summaries.some((match) => match.id === id));
    const whole = settingsRead && outcomes.newer + newerPlayers + newerTournaments === 0;
    clubStore.setState({ stored: outcomes.summaries, incomplete: whole ? null : 'newer' });
  } catch {
    clubStore.setState(({ stored }) => ({ stored: stored ?? [], incomplete: 'unavailable' }));
  }
}

let reading: Promise<void> = Promise.resolve();
let waiting = false;
let unfinished = 0;

/** Catches up with the database. Calls made during a reading share the next one. */
export function readClub(): Promise<void> {
  if (!waiting) {
    waiting = true;
    unfinished += 1;
    reading = reading.then(async () => {
      waiting = false;
      await read();
      unfinished -= 1;
    });
  }
  return reading;
}

/** Meanwhile `currentClub` may be behind the database. */
export function isReadingClub(): boolean {
  return unfinished > 0;
}

let watchers = 0;

tabs.onOutsideChange(() => {
  if (watchers > 0) void readClub();
});

const summariesOfViews = new WeakMap<MatchView, MatchSummary>();

function summaryOf(view: MatchView): MatchSummary {
  const summary = summariesOfViews.get(view) ?? summarise(view);
  summariesOfViews.set(view, summary);
  return summary;
}

/** Open matches are ahead of the database while a write is on its way, or failing. */
const withOpen = memoizeOne((stored: Summaries, open: ReadonlyMap<string, MatchView>) =>
  updateSummaries(stored, new Map([...open].map(([id, view]) => [id, summaryOf(view)]))),
);

// Rating a large club is too slow to do on every render.
const built = memoizeOne(buildClub);
const completed = memoizeOne(withTournaments);

/** The club as it stands, for code that is no component. Null until it has been read. */
export function currentClub(): ClubWithTournaments | null {
  const { stored } = clubStore.getState();
  const { matches, players, club = NO_SETTINGS, tournaments } = appStore.getState();
  return (
    stored && completed(built(withOpen(stored, matches), players, club), tournaments, rulesFor)
  );
}

/** Catches up with the database first, unless a screen is keeping the club up to date. */
export async function loadedClub(): Promise<ClubWithTournaments> {
  if (watchers === 0 || !currentClub()) await readClub();
  return currentClub() ?? loadedClub();
}

/** Keeps `currentClub` up to date with other tabs, until the function that it gives is called. */
export function watchClub(): () => void {
  watchers += 1;
  void readClub();
  return () => {
    watchers -= 1;
  };
}

const MOST_RUNNING = 2;

function runningIn({ tournaments }: ClubWithTournaments): RunningTournament[] {
  return [...tournaments.values()]
    .filter(({ status, deleted, archived }) => status === 'running' && !deleted && !archived)
    .sort((a, b) => b.createdAt - a.createdAt)
    .slice(0, MOST_RUNNING)
    .map((view) => ({ id: view.id, name: view.settings.name, ...progressOf(view) }));
}

/** The club, kept up to date for as long as the component is on screen. Null while it loads. */
export function useClub(): ClubWithTournaments | null {
  const ready = useApp((state) => state.ready);
  const saving = useApp((state) => state.saving);
  const version = useApp((state) => state.archiveVersion);
  useApp((state) => state.matches);
  useApp((state) => state.players);
  useApp((state) => state.club);
  useApp((state) => state.tournaments);
  useStore(clubStore, (state) => state.stored);
  useMissingRecords();
  useLayoutEffect(() => (ready ? watchClub() : undefined), [ready, saving, version]);
  const club = currentClub();
  useLayoutEffect(() => {
    if (club) noteRunning(runningIn(club));
  }, [club]);
  return club;
}

const ladders = new WeakMap<Club, Map<string, Ladder>>();

/** Empty while a record that it depends on cannot be read, so that no wrong figure gets out. */
export function ladderOf(club: Club, game: string): Ladder {
  const withheld = missingFromRatings(club, missingRecords(), game);
  if (withheld.length > 0) return { game, careers: new Map(), matches: [], withheld };
  const byGame = ladders.get(club) ?? new Map<string, Ladder>();
  const ladder = byGame.get(game) ?? rateGame(club, game);
  ladders.set(club, byGame.set(game, ladder));
  return ladder;
}

/** Goes through matches one by one, taking those that are open from memory. */
export async function visitMatches(
  ids: readonly string[],
  visit: (view: MatchView) => void,
): Promise<void> {
  const { matches } = appStore.getState();
  for (const view of ids.flatMap((id) => matches.get(id) ?? [])) visit(view);
  await readMatchesInBatches(
    ids.filter((id) => !matches.has(id)),
    ({ views }) => views.forEach(visit),
  );
}
