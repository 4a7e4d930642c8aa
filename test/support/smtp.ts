import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

const PASSWORD = 'p@ss/word';

/** A real SMTP server on loopback that wants a password. It has no mailbox that begins with `nobody`. */
export async function startSmtp() {
  const received: (Email & { recipients: string[] })[] = [];
  let server: SMTPServer;
  let port = 0;

  async function up() {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      allowInsecureAuth: true,
      closeTimeout: 100,
      onAuth: ({ password }, _session, done) =>
        password === PASSWORD ? done(null, { user: 'tripdesk' }) : done(new Error('Wrong password')),
      onRcptTo: ({ address }, _session, done) =>
        done(
          address.startsWith('nobody')
            ? Object.assign(new Error('No such mailbox'), { responseCode: 550 })
            : null,
        ),
      async onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
        done();
      },
    });
    server.on('error', () => undefined);
    await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
    port = (server.server.address() as AddressInfo).port;
  }

  await up();
  return {
    received,
    /** The settings that turn mail on. */
    environment: {
      SMTP_URL: `smtp://tripdesk:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
      SMTP_FROM: 'TripDesk 差旅 <travel@example.com>',
      TRIPDESK_URL: 'http://travel.example.com',
    },
    /** On the same port again. */
    up,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
