// As much of a tournament as it takes to show it. A visitor gets no more than this.

import { compareText } from '../core/content.ts';
import { progressOf } from './analytics.ts';
import type { DeskSettings } from './desk/settings.ts';
import type { Knockout } from './knockout.ts';
import type { TournamentSettings } from './settings.ts';
import type { Lineup } from './tournament.ts';
import type { TournamentContext, TournamentStatus, TournamentView } from './view.ts';

export interface TournamentHeading extends Pick<TournamentView, 'id' | 'game' | 'createdAt'> {
  settings: Pick<TournamentSettings, 'name' | 'date' | 'format' | 'matchDays'>;
}

export interface ShownTournament
  extends TournamentHeading,
    Pick<TournamentView, 'status' | 'ended' | 'roundDays' | 'entrants' | 'champion'>,
    Pick<TournamentView, 'drawnAt' | 'undrawn'>,
    Pick<TournamentView, 'fixtures' | 'rounds' | 'leagues' | 'ranking' | 'voided'> {
  settings: TournamentHeading['settings'] &
    DeskSettings &
    Pick<TournamentSettings, 'courts'> &
    Pick<
      TournamentSettings,
      | 'criteria'
      | 'progressive'
      | 'placeNames'
      | 'advance'
      | 'lower'
      | 'options'
      | 'knockoutOptions'
    >;
  /** A visitor does not get them. */
  pairings?: TournamentView['pairings'];
  knockout: Pick<Knockout, 'fixtures' | 'numbers'> | null;
  context: Pick<TournamentContext, 'formatOf' | 'personOf'>;
}

export type Shelf = TournamentStatus | 'archived' | 'deleted';

/** A tournament in a list. */
export interface ListedTournament extends TournamentHeading {
  status: TournamentStatus;
  shelf: Shelf;
  entrants: number;
  progress: { done: number; total: number };
  champion: Lineup | null;
  /** The champion, or else the first seeds. */
  pictured: Lineup[];
}

export const MOST_PICTURED = 6;

export function shelfOf({ deleted, archived, status }: TournamentView): Shelf {
  return deleted ? 'deleted' : archived ? 'archived' : status;
}

export function listed(view: TournamentView): ListedTournament {
  const { id, game, createdAt, status, champion, entrants } = view;
  const { name, date, format, matchDays } = view.settings;
  return {
    id,
    game,
    createdAt,
    settings: { name, date, format, ...(matchDays && { matchDays }) },
    status,
    shelf: shelfOf(view),
    entrants: entrants.length,
    progress: progressOf(view),
    champion,
    pictured: champion ? [champion] : entrants.slice(0, MOST_PICTURED),
  };
}

export function runningFirst(a: TournamentView, b: TournamentView): number {
  return (
    Number(b.status === 'running') - Number(a.status === 'running') ||
    compareText(b.settings.date, a.settings.date) ||
    b.createdAt - a.createdAt
  );
}
