import { expect, test } from 'vitest';
import { HELP, parseCommand } from '../../../src/cli/arguments.ts';

const parse = (line, env = {}) => parseCommand(line.split(' ').filter(Boolean), env);
const DEFAULTS = { name: 'server', port: 5050, host: 'localhost', data: 'data', trustProxy: false };

test.each([
  ['port', 'FIFTY_PORT', '80', { port: 80 }],
  ['host', 'FIFTY_HOST', '::1', { host: '::1' }],
  ['data', 'FIFTY_DATA', 'club', { data: 'club' }],
  ['database', 'FIFTY_DATABASE', 'postgres://a@b/c', { database: 'postgres://a@b/c' }],
  ['database', 'FIFTY_DATABASE', 'postgresql:///c', { database: 'postgresql:///c' }],
  ['url', 'FIFTY_URL', 'https://example.org', { url: 'https://example.org' }],
  ['smtp', 'FIFTY_SMTP', 'smtps://a:b@example.org', { smtp: 'smtps://a:b@example.org' }],
  ['smtp', 'FIFTY_SMTP', 'print', { smtp: 'print' }],
  ['mail-from', 'FIFTY_MAIL_FROM', 'a@example.org', { mailFrom: 'a@example.org' }],
])('--%s and %s take %s, and the flag wins', (flag, variable, value, read) => {
  const expected = { ...DEFAULTS, ...read };
  expect(parse('server', { [variable]: value })).toEqual(expected);
  expect(parse(`server --${flag} ${value}`, { [variable]: 'other' })).toEqual(expected);
  expect(parse('server', { [variable]: '' })).toEqual(DEFAULTS);
  expect(HELP).toContain(`--${flag} `);
});

test.each([
  [
    'server',
    { FIFTY_CLUB_CREATORS: 'A@x.org, b@x.org' },
    { ...DEFAULTS, clubCreators: ['a@x.org', 'b@x.org'] },
  ],
  ['server --trust-proxy', { FIFTY_TRUST_PROXY: 'false' }, { ...DEFAULTS, trustProxy: true }],
  ['server', { FIFTY_TRUST_PROXY: 'true' }, { ...DEFAULTS, trustProxy: true }],
  ['server', { FIFTY_TRUST_PROXY: '1' }, { ...DEFAULTS, trustProxy: true }],
  ['server', { FIFTY_TRUST_PROXY: '0' }, DEFAULTS],
  ['', { FIFTY_PORT: '80' }, { name: 'static', port: 5050, host: 'localhost' }],
  ['backup a.db', {}, { name: 'backup', file: 'a.db', data: 'data' }],
  ['backup a.db', { FIFTY_DATA: 'club' }, { name: 'backup', file: 'a.db', data: 'club' }],
  ['backup a.db --data b', { FIFTY_DATA: 'club' }, { name: 'backup', file: 'a.db', data: 'b' }],
  ['server -h', {}, { name: 'help' }],
  ['backup --help', {}, { name: 'help' }],
])('"%s" with %j', (line, env, command) => expect(parse(line, env)).toEqual(command));

test.each([
  ['server', { FIFTY_PORT: 'many' }, '"many"'],
  ['server', { FIFTY_TRUST_PROXY: 'maybe' }, 'FIFTY_TRUST_PROXY'],
  ['server --url example.org', {}, '--url'],
  ['server --data=', {}, '--data'],
  ['server --mail-from Club', {}, '--mail-from'],
  ['server extra', {}, 'extra'],
  ['--smtp print', {}, '--smtp'],
  ['backup', {}, 'one file'],
  ['backup a b', {}, 'one file'],
  ['backup a.db', { FIFTY_DATABASE: 'postgres://a@b/c' }, 'pg_dump'],
])('"%s" with %j is refused, naming %s', (line, env, named) => {
  expect(() => parse(line, env)).toThrow(named);
});

test.each(['database', 'smtp'])('a wrong --%s is not repeated, for its password', (flag) => {
  const refuse = () => parse(`server --${flag} mysql://a:hunter2@b`);
  expect(refuse).toThrow(`--${flag}`);
  expect(refuse).not.toThrow('hunter2');
});
