import type { Seconds } from '../domain/core/record.ts';

/** The clock and the ids that pure code is not allowed to get for itself. */
export function now(): Seconds {
  return Math.floor(Date.now() / 1000);
}

/** Short, because links carry it; 62 bits are still plenty for ids that never meet a server. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
