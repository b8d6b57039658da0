import { randomBytes } from 'node:crypto';

/** In the alphabet of a record's id. */
export const newId = (): string => randomBytes(8).toString('hex');

/** For a link that is its own proof. Only its hash is stored. */
export const newToken = (): string => randomBytes(24).toString('base64url');
