import { newPlayer } from '../../../src/domain/core/find-player.ts';
import { appendEvents } from '../../../src/domain/core/record.ts';

export function player(id, name, at = 100) {
  return newPlayer(id, name, at);
}

export function renamed(record, name, at = 200) {
  return appendEvents(record, [{ type: 'renamed', name }], at);
}

export const byId = (...records) => new Map(records.map((record) => [record.id, record]));

export function withEvent(record, change, at = 900) {
  return appendEvents(record, [change], at);
}
