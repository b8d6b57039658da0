import { isLoopback } from '../server/config.ts';

const PLAIN_HTTP =
  'Other devices get plain http, so they cannot install Fifty or use it offline. That needs https.';

export function greeting(address: string, notes: readonly string[] = []): string {
  const { protocol, hostname } = new URL(address);
  const warnings = protocol === 'https:' || isLoopback(hostname) ? [] : [PLAIN_HTTP];
  return [`Fifty is at ${address}`, ...warnings, ...notes, 'Press Ctrl+C to stop.'].join('\n');
}
