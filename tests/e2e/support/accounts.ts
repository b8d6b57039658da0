/** The built `fifty server`, with a data folder and a mail server of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { button } from './play.ts';
import { expect, test } from './test.ts';

export const AINO = { name: 'Aino Aho', email: 'aino@example.org', password: 'Birch-pin-12' };

async function listenForMail() {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(({ subject, text }) => {
        mails.push({
          to: envelope.rcptTo[0].address,
          subject,
          text,
          link: text.match(/http\S+/)[0],
        });
        done();
      }, done);
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    mails,
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    close: () => new Promise((closed) => server.close(closed)),
  };
}

async function startServer(data, smtp) {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--smtp', smtp];
  const child = spawn(process.execPath, ['dist-cli/main.js', 'server', ...flags]);
  const ended = once(child, 'close');
  let printed = '';
  const url = await new Promise((started, failed) => {
    const read = (text) => {
      printed += text;
      const [, address] = printed.match(/Fifty is at (\S+)\n/) ?? [];
      if (address) started(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void ended.then(() => failed(new Error(`The server ended: ${printed}`)));
  });
  const stop = () => {
    child.kill('SIGKILL');
    return ended;
  };
  return { url, stop, printed: () => printed };
}

/** `site` is the server, and `site.mails` what it has sent. A page that breaks its policy fails. */
export const serverTest = test.extend({
  printsMail: [false, { option: true }],
  site: async ({ printsMail }, use) => {
    const data = mkdtempSync(join(tmpdir(), 'fifty-accounts-'));
    const smtp = await listenForMail();
    try {
      const server = await startServer(data, printsMail ? 'print' : smtp.url);
      await use({ ...server, mails: smtp.mails });
      await server.stop();
    } finally {
      await smtp.close();
      rmSync(data, { recursive: true });
    }
  },
  context: async ({ context }, use) => {
    const broken = [];
    await context.exposeFunction('reportViolation', (what) => broken.push(what));
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        window.reportViolation(`${violatedDirective}: ${blockedURI}`),
      ),
    );
    await use(context);
    expect(broken).toEqual([]);
  },
});

export const box = (scope, label) => scope.getByLabel(label, { exact: true });

/** Fills in fields by their labels, and presses the button. */
export async function submit(scope, action, fields) {
  for (const [label, value] of Object.entries(fields)) await box(scope, label).fill(value);
  await button(scope, action).press('Enter');
}

export function logIn(page, { email, password } = AINO) {
  return submit(page, 'Log in', { Email: email, Password: password });
}

/** A confirmed account, made without the screens. */
export async function addAccount(site, person = AINO) {
  const body = JSON.stringify(person);
  const headers = { 'Content-Type': 'application/json', Origin: new URL(site.url).origin };
  const answer = await fetch(`${site.url}api/auth/sign-up/email`, {
    method: 'POST',
    headers,
    body,
  });
  expect(answer.status).toBe(200);
  await fetch(site.mails.at(-1).link);
}
