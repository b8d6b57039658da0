import { hashId } from '../../src/domain/core/ids.ts';
import { nameKey } from '../../src/domain/core/names.ts';

/** The id that format 1 made from a name. `attempt` counted on where that one was taken. */
export function playerIdFor(name: string, attempt = 0): string {
  return hashId(attempt === 0 ? nameKey(name) : `${nameKey(name)}\n${attempt}`);
}
