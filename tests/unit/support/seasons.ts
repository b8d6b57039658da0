import { DEFAULT_POINTS } from '../../../src/domain/club/season.ts';
import { seasonTable } from '../../../src/domain/seasons/seasons.ts';

/** It holds the days of `results` in `club.ts`, and that of the tournaments of `tournaments.ts`. */
export const seasonSettings = (changes = {}) => ({
  ...DEFAULT_POINTS,
  name: 'Summer',
  game: 'molkky',
  from: '2025-01-01',
  to: '2026-12-31',
  zone: 'UTC',
  source: 'events',
  ...changes,
});

export const seasonOf = (changes = {}) => ({
  id: 's1',
  leftOut: [],
  deleted: false,
  ...seasonSettings(changes),
});

/** The events get the ids e0, e1 and so on. */
export function withEventsHeld(club, events = []) {
  const numbered = events.map((view, at) => [`e${at}`, { ...view, id: `e${at}` }]);
  return { ...club, tournaments: new Map(numbered) };
}

export const tableOver = (club, events, changes) =>
  seasonTable(withEventsHeld(club, events), seasonOf(changes));

/** Such as "1 a 25, 2 b 18". */
export const tableText = ({ rows }) =>
  rows.map(({ rank, member, points }) => `${rank} ${member.id} ${points}`).join(', ');
