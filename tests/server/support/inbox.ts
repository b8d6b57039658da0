import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const SMTP_PASSWORD = 'stamp/and@seal';

/** A real SMTP listener that asks for a password. It knows no mailbox called `nobody`. */
export async function startInbox() {
  const mails = [];
  let listener = null;
  let port = 0;
  const inbox = {
    mails,
    /** Awaited before each mail is accepted. */
    beforeAccepting: () => undefined,
    to: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
    last: (address) => inbox.to(address).at(-1),
    async start() {
      listener = new SMTPServer({
        disabledCommands: ['STARTTLS'],
        allowInsecureAuth: true,
        disableReverseLookup: true,
        closeTimeout: 1,
        onAuth: ({ password }, _, done) =>
          password === SMTP_PASSWORD ? done(null, { user: 'fifty' }) : done(new Error('Wrong')),
        onRcptTo: ({ address }, _, done) =>
          done(address.startsWith('nobody@') ? new Error('No such mailbox') : null),
        onData(stream, { envelope }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address);
          const keep = async (mail) => {
            await inbox.beforeAccepting();
            mails.push({ ...mail, recipients, link: mail.text.match(/^http\S+/m)[0] });
          };
          simpleParser(stream)
            .then(keep)
            .then(() => done(), done);
        },
      });
      // A server that is killed drops its connections.
      listener.on('error', () => undefined);
      await once(listener.listen(port, '127.0.0.1'), 'listening');
      port = listener.server.address().port;
      inbox.url = `smtp://fifty:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${port}`;
    },
    stop: () => new Promise((done) => listener.close(done)),
  };
  await inbox.start();
  return inbox;
}
