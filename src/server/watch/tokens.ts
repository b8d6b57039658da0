import { randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { sha256 } from '../database/counters.ts';

export function newToken(): { token: string; tokenHash: string } {
  const token = randomBytes(18).toString('base64url');
  return { token, tokenHash: sha256(token) };
}

/** Of the token that the request brings. Not `Authorization`, which a proxy's own login may use. */
export function sentTokenHash({ req }: Context): string | undefined {
  const token = req.header('Watch-Token');
  return token ? sha256(token) : undefined;
}
