// The few parts of PostgreSQL's wire protocol that the bridge reads or writes itself.

export const SSL_REQUEST_CODE = 80_877_103;

function message(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(5, type);
  header.writeInt32BE(body.length + 4, 1);
  return Buffer.concat([header, body]);
}

export const ASK_PASSWORD = message('R', Buffer.from([0, 0, 0, 3]));
export const WELCOME = Buffer.concat([message('R', Buffer.alloc(4)), message('Z', Buffer.from('I'))]);
export const WRONG_PASSWORD = message(
  'E',
  Buffer.from('SFATAL\0C28P01\0Mpassword authentication failed\0\0'),
);
export const SYNC = message('S', Buffer.alloc(0));
export const ROLLBACK = message('Q', Buffer.from('ROLLBACK\0'));

export function typeOf(frame: Buffer): string {
  return frame.toString('latin1', 0, 1);
}

/** The zero-terminated text that starts the body. */
export function textOf(frame: Buffer): string {
  return frame.toString('utf8', 5, frame.indexOf(0, 5));
}

export function* framesIn(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** Cuts a client's stream into messages. */
export class FrameReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer>) {
    this.chunks = stream[Symbol.asyncIterator]();
  }

  /** Null at the end of the stream. Start-up messages have no type byte. */
  async next(typeBytes: 0 | 1, maxBytes = Infinity): Promise<Buffer | null> {
    if (!(await this.fill(typeBytes + 4))) return null;
    const length = this.rest.readInt32BE(typeBytes);
    if (length < 4 || length > maxBytes) throw new Error(`A message cannot be ${length} bytes long`);
    if (!(await this.fill(typeBytes + length))) return null;
    const frame = this.rest.subarray(0, typeBytes + length);
    this.rest = this.rest.subarray(frame.length);
    return frame;
  }

  private async fill(wanted: number): Promise<boolean> {
    if (this.rest.length >= wanted) return true;
    const parts = [this.rest];
    for (let size = this.rest.length; size < wanted;) {
      const chunk = await this.chunks.next();
      if (chunk.done) return false;
      parts.push(chunk.value);
      size += chunk.value.length;
    }
    this.rest = Buffer.concat(parts);
    return true;
  }
}
