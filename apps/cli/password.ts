import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/** Asked for twice at a terminal, unseen; otherwise the first line of standard input. Arguments are visible to others. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: unseen, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done || !line.value)
      throw new Error('No password was given. Type it when asked, or pipe it to standard input.');
    return line.value;
  };
  try {
    const password = await ask('Password: ');
    if (terminal && (await ask('Again: ')) !== password) throw new Error('The two passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}
