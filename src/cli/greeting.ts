/** The hosts that browsers trust without https. */
const LOOPBACK = /^http:\/\/(localhost|127(\.\d+){3}|\[::1\]):/i;

const PLAIN_HTTP =
  'Other devices get plain http, so they cannot install Fifty or use it offline. That needs https.';

export function greeting(address: string): string {
  const warnings = LOOPBACK.test(address) ? [] : [PLAIN_HTTP];
  return [`Fifty is at ${address}`, ...warnings, 'Press Ctrl+C to stop.'].join('\n');
}
