import { EMPTY_INDEX } from '../../src/storage/device/index-state.ts';
import { fieldClub } from './field.ts';

/** A `fieldClub` as database records. Its matches are m0, m1 and so on. */
export function fieldRecords(settings) {
  const { views, players } = fieldClub(settings);
  return Object.fromEntries([
    ['index', { format: 1, ...EMPTY_INDEX, nextSequence: views.length }],
    ...players.map((player) => [`player:${player.id}`, { format: 1, ...player }]),
    ...views.map(({ match }) => [`match:${match.id}`, { format: 1, ...match }]),
  ]);
}
