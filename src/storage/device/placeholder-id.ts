import { nameKey } from '../../domain/core/names.ts';

const PREFIX = 'name:';

/** Holds the place of an id where format 1 stored a name, until somebody of that name is seated. */
export function placeholderId(name: string): string {
  return PREFIX + nameKey(name);
}

export function isPlaceholderId(id: string): boolean {
  return id.startsWith(PREFIX);
}
