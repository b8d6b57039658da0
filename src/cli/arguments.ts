import { parseArgs } from 'node:util';

const DEFAULT_PORT = 5050;

export const HELP = `Usage: fifty [--port <number>] [--host <address>]
       fifty server [options]
       fifty backup <file> [--data <folder>]

fifty          Serves Fifty, the Mölkky scorer, to a browser.
fifty server   Serves it with accounts.
fifty backup   Copies the server's SQLite database, also while it runs.

  -p, --port <number>    Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host <address>   Address to listen on (default localhost; 0.0.0.0 for your network)
  -h, --help             Show this help

The server also takes these. Each of its options can be a variable instead, such as
FIFTY_PORT or FIFTY_MAIL_FROM.

      --data <folder>    Where the SQLite database is kept (default ./data)
      --database <url>   A postgres:// URL, to use PostgreSQL instead
      --url <url>        The address at which people reach it
      --smtp <url>       An smtp:// or smtps:// URL, or "print" to print each mail here
      --mail-from <text> The sender of its mails
      --trust-proxy      Take visitors' addresses from X-Forwarded-For
      --club-creators <addresses>
                         Who may create clubs, with commas between (default anybody)

Games are stored in the browser, apart for each address and port. Browsers allow
installing and offline use only on localhost or over HTTPS.`;

export interface Address {
  port: number;
  host: string;
}

export interface ServerFlags extends Address {
  data: string;
  database?: string;
  url?: string;
  smtp?: string;
  mailFrom?: string;
  trustProxy: boolean;
  clubCreators?: string[];
}

export type CliCommand =
  | { name: 'help' }
  | ({ name: 'static' } & Address)
  | ({ name: 'server' } & ServerFlags)
  | { name: 'backup'; data: string; file: string };

type Environment = Readonly<Record<string, string | undefined>>;

const TEXT = { type: 'string' } as const;
const HELP_FLAG = { help: { type: 'boolean', short: 'h' } } as const;
const ADDRESS_FLAGS = { ...HELP_FLAG, port: { ...TEXT, short: 'p' }, host: TEXT } as const;
const SERVER_FLAGS = {
  ...ADDRESS_FLAGS,
  data: TEXT,
  database: TEXT,
  url: TEXT,
  smtp: TEXT,
  'mail-from': TEXT,
  'trust-proxy': { type: 'boolean' },
  'club-creators': TEXT,
} as const;

function addressOf(port = String(DEFAULT_PORT), host = 'localhost'): Address {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // Node reads an empty address as every address.
  if (host.trim() === '') throw new Error('--host takes an address, such as localhost.');
  return { port: Number(port), host };
}

/** The message leaves the value out, since it may hold a password. */
function checkUrl(flag: string, value: string | undefined, example: string, schemes: RegExp): void {
  if (value !== undefined && !(schemes.test(value) && URL.canParse(value))) {
    throw new Error(`--${flag} takes an address such as ${example}.`);
  }
}

function creatorsIn(list: string | undefined): string[] | undefined {
  const addresses = list?.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (list === undefined) return undefined;
  if (addresses.length === 0 || !addresses.every((one) => /^[^@<;]+@[^@>;]+$/.test(one))) {
    throw new Error('--club-creators takes mail addresses, with commas between.');
  }
  return addresses;
}

function parseServer(args: string[], env: Environment): CliCommand {
  const { values } = parseArgs({ args, options: SERVER_FLAGS });
  if (values.help) return { name: 'help' };
  const variable = (flag: string): string | undefined =>
    env[`FIFTY_${flag.toUpperCase().replace('-', '_')}`] || undefined;
  const read = (flag: 'port' | 'host' | 'data' | 'database' | 'url' | 'smtp' | 'mail-from') =>
    values[flag] ?? variable(flag);
  const [database, url, smtp, trusts = 'false'] = [
    read('database'),
    read('url'),
    read('smtp'),
    variable('trust-proxy'),
  ];
  checkUrl('database', database, 'postgres://fifty@localhost/fifty', /^postgres(ql)?:\/\//);
  checkUrl('url', url, 'https://club.example.org', /^https?:\/\//);
  if (smtp !== 'print')
    checkUrl('smtp', smtp, 'smtps://user:password@mail.example.org', /^smtps?:\/\//);
  if (!/^(true|false|1|0)$/.test(trusts)) throw new Error('FIFTY_TRUST_PROXY takes true or false.');
  const [data = 'data', mailFrom] = [read('data'), read('mail-from')];
  if (data === '') throw new Error('--data takes the name of a folder.');
  // nodemailer would send with no sender at all.
  if (mailFrom?.includes('@') === false) {
    throw new Error('--mail-from takes an address, such as "Our club <club@example.org>".');
  }
  return {
    name: 'server',
    ...addressOf(read('port'), read('host')),
    ...{ database, url, smtp, data, mailFrom },
    trustProxy: values['trust-proxy'] ?? /^(true|1)$/.test(trusts),
    clubCreators: creatorsIn(values['club-creators'] ?? variable('club-creators')),
  };
}

function parseBackup(args: string[], env: Environment): CliCommand {
  const options = { ...HELP_FLAG, data: TEXT };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return { name: 'help' };
  const [file, extra] = positionals;
  if (!file || extra) throw new Error('backup takes the name of one file to write.');
  if (env.FIFTY_DATABASE && !values.data)
    throw new Error('backup copies SQLite. For PostgreSQL, use pg_dump.');
  return { name: 'backup', file, data: values.data ?? (env.FIFTY_DATA || 'data') };
}

export function parseCommand(args: string[], env: Environment): CliCommand {
  const [first, ...rest] = args;
  if (first === 'server') return parseServer(rest, env);
  if (first === 'backup') return parseBackup(rest, env);
  const { values } = parseArgs({ args, options: ADDRESS_FLAGS });
  return values.help
    ? { name: 'help' }
    : { name: 'static', ...addressOf(values.port, values.host) };
}
