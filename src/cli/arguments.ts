import { parseArgs } from 'node:util';

const DEFAULT_PORT = 5050;

export const HELP = `Usage: fifty [--port <number>] [--host <address>]

Serves Fifty, the Mölkky scorer, to a browser.

  -p, --port <number>   Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host <address>  Address to listen on (default localhost; 0.0.0.0 for your network)
  -h, --help            Show this help

Games are stored in the browser, apart for each address and port. Browsers allow
installing and offline use only on localhost or over HTTPS.`;

export interface CliCommand {
  help: boolean;
  port: number;
  host: string;
}

export function parseCommand(args: string[]): CliCommand {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { port = String(DEFAULT_PORT), host = 'localhost', help = false } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // Node reads an empty address as every address.
  if (host.trim() === '') throw new Error('--host takes an address, such as localhost.');
  return { help, port: Number(port), host };
}
