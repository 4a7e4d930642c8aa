import { createCipheriv, createDecipheriv, createHash, randomBytes, randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from './settings.js';

const KEY_FILE = 'secret-key';
const CIPHER = 'aes-256-gcm';
const BYTES = { key: 32, nonce: 12, tag: 16 };

type KeySettings = Pick<Settings, 'secretKeys' | 'dataFolder'>;

function idOf(key: Buffer): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 12);
}

async function readKey(path: string): Promise<Buffer | null> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  });
  const key = text === null ? null : Buffer.from(text, 'base64');
  if (key && key.length !== BYTES.key) throw new Error(`${path} is damaged. Restore it from a backup.`);
  return key;
}

/** Linked into place whole, so that two processes that start together agree on one key. */
async function keepKey(folder: string, key: Buffer): Promise<Buffer> {
  const [path, draft] = [join(folder, KEY_FILE), join(folder, `${KEY_FILE}.${randomUUID()}`)];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(draft, key.toString('base64'), { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  return Buffer.from(await readFile(path, 'utf8'), 'base64');
}

/** Encrypts what must not be readable in the database or its backups. */
export class Secrets {
  /** The first key seals, and any of them opens. */
  constructor(readonly keys: [Buffer, ...Buffer[]]) {}

  /** The configured keys, then the data folder's, which is generated when there is no other. */
  static async load(settings: KeySettings): Promise<Secrets> {
    return (
      (await Secrets.read(settings)) ??
      new Secrets([await keepKey(settings.dataFolder, randomBytes(BYTES.key))])
    );
  }

  /** The same, but null instead of generating one. */
  static async read({ secretKeys, dataFolder }: KeySettings): Promise<Secrets | null> {
    const kept = await readKey(join(dataFolder, KEY_FILE));
    const [first, ...older] = [...secretKeys, ...(kept ? [kept] : [])];
    return first ? new Secrets([first, ...older]) : null;
  }

  /** What is sealed from now on begins with this and a dot. */
  get keyId(): string {
    return idOf(this.keys[0]);
  }

  /** Of the keys that only open. */
  get olderKeyIds(): string[] {
    return [...new Set(this.keys.map(idOf))].slice(1);
  }

  has(keyId: string): boolean {
    return this.keys.some((key) => idOf(key) === keyId);
  }

  /** Makes the first key that of a data folder which has none. */
  async keepIn(dataFolder: string): Promise<void> {
    const kept = await keepKey(dataFolder, this.keys[0]);
    if (!kept.equals(this.keys[0])) throw new Error(`${dataFolder} has another master key already.`);
  }

  /** `place` names the record, so that a value copied into another one does not open. */
  seal(text: string, place: string): string {
    const nonce = randomBytes(BYTES.nonce);
    const cipher = createCipheriv(CIPHER, this.keys[0], nonce).setAAD(Buffer.from(place));
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return `${this.keyId}.${Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url')}`;
  }

  /** False when its key has been lost. */
  canOpen(sealed: string): boolean {
    return this.keyOf(sealed) !== undefined;
  }

  open(sealed: string, place: string): string {
    const [keyId = '', encoded = ''] = sealed.split('.');
    const key = this.keyOf(sealed);
    if (!key) throw new Error(`The key ${keyId} is missing. Add it to TRIPDESK_SECRET_KEYS.`);
    const bytes = Buffer.from(encoded, 'base64url');
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, BYTES.nonce), {
      authTagLength: BYTES.tag,
    });
    decipher.setAAD(Buffer.from(place)).setAuthTag(bytes.subarray(BYTES.nonce, BYTES.nonce + BYTES.tag));
    return Buffer.concat([
      decipher.update(bytes.subarray(BYTES.nonce + BYTES.tag)),
      decipher.final(),
    ]).toString();
  }

  /** Null when its key has been lost, or the value is damaged. */
  tryOpen(sealed: string, place: string): string | null {
    try {
      return this.open(sealed, place);
    } catch {
      return null;
    }
  }

  private keyOf(sealed: string): Buffer | undefined {
    return this.keys.find((key) => sealed.startsWith(`${idOf(key)}.`));
  }
}
