import { randomBytes } from 'node:crypto';

/** In the alphabet of a record's id. */
export const newId = (): string => randomBytes(8).toString('hex');
