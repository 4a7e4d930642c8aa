import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { causeOf } from '#platform';
import {
  FORMAT,
  headerSchema,
  markSchema,
  rowSchema,
  VERSION,
  type Contents,
  type Header,
  type Mark,
  type Row,
} from './format.js';

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const GZIP = Buffer.from([0x1f, 0x8b]);
const MAX_HEADER_BYTES = 2 ** 20;
const MAX_LINE_BYTES = 2 ** 28;

const anyVersionSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const lineSchema = z.union([rowSchema, markSchema]);

function damaged(file: string, how: string): Error {
  return new Error(`${file} is damaged: ${how}. Copy it again, byte for byte, or use another backup.`);
}

function notABackup(file: string): Error {
  return new Error(`${file} is not a TripDesk backup. Give a file that \`tripdesk backup\` wrote.`);
}

/** A download may have been unpacked on its way, so plain text is read too. */
async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  let handle;
  try {
    handle = await open(file);
    const { buffer } = await handle.read(Buffer.alloc(GZIP.length), 0, GZIP.length, 0);
    const stored = handle.createReadStream({ start: 0, autoClose: false });
    // The reader of the last stream gets the error.
    yield* buffer.equals(GZIP) ? pipeline(stored, createGunzip(), () => undefined) : stored;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw damaged(file, 'it is cut short');
    if (code.startsWith('Z_')) throw damaged(file, `it does not unpack (${causeOf(error)})`);
    throw new Error(`${file} cannot be read (${causeOf(error)}).`, { cause: error });
  } finally {
    await handle?.close();
  }
}

/**
 * Each with the line end that it was written with, which a copy of the unpacked file may have changed. A last line
 * that is not whole is dropped, and the missing end is then reported.
 */
async function* linesOf(file: string): AsyncGenerator<Buffer> {
  let [pieces, held, first] = [[] as Buffer[], 0, true];
  for await (const chunk of bytesOf(file)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      const line = Buffer.concat([...pieces, chunk.subarray(start, end)]);
      yield line.at(-2) === RETURN ? line.fill(NEWLINE, line.length - 2).subarray(0, -1) : line;
      [pieces, held, first] = [[], 0, false];
    }
    pieces.push(chunk.subarray(start));
    held += chunk.length - start;
    if (first && held > MAX_HEADER_BYTES) throw notABackup(file);
    if (held > MAX_LINE_BYTES) throw damaged(file, 'it has a line of over 256 MiB');
  }
  const last = Buffer.concat([...pieces, Buffer.of(NEWLINE)]);
  if (jsonIn(last) !== undefined) yield last;
}

function jsonIn(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function headerIn(file: string, line: Buffer, knownMigrations: string[]): Header {
  const json = jsonIn(line);
  const newer = (sign: string): Error =>
    new Error(`${file} is from a newer TripDesk (${sign}). Upgrade this one, and restore it then.`);
  const version = anyVersionSchema.safeParse(json).data?.version;
  if (version === undefined) throw notABackup(file);
  if (version > VERSION) throw newer(`format ${version}`);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damaged(file, 'its first line cannot be read');
  const unknown = header.migrations.find((name) => !knownMigrations.includes(name));
  if (unknown) throw newer(`migration ${unknown}`);
  return header;
}

/** Gives each line to `take`, and throws at the first sign of damage, which may come after the damaged rows. */
export async function readBackup(
  file: string,
  knownMigrations: string[],
  take: (line: Mark | Row) => Promise<void> | void,
): Promise<Contents> {
  const hash = createHash('sha256');
  const rows: Contents['rows'] = {};
  let header: Header | undefined, keyIds: string[] | undefined;
  let table: { name: string; width: number; rows: number } | undefined;
  let number = 0;

  for await (const bytes of linesOf(file)) {
    number += 1;
    if (bytes.length === 1) continue;
    if (!header) {
      header = headerIn(file, bytes, knownMigrations);
      hash.update(bytes);
      continue;
    }
    const line = lineSchema.safeParse(jsonIn(bytes)).data;
    const where = `line ${number}${table ? `, in the table ${table.name}` : ''}`;
    if (!line || keyIds) throw damaged(file, `something is wrong at ${where}`);
    if (Array.isArray(line)) {
      if (line.length !== table?.width) throw damaged(file, `something is wrong at ${where}`);
      table.rows += 1;
    } else {
      if ('sha256' in line && line.sha256 !== hash.copy().digest('hex'))
        throw damaged(file, `the checksum does not match at ${where}`);
      if (table) rows[table.name] = table.rows;
      table = line.type === 'table' ? { name: line.name, width: line.columns.length, rows: 0 } : undefined;
      if (line.type === 'end') keyIds = line.keyIds;
    }
    hash.update(bytes);
    await take(line);
  }
  if (!header) throw notABackup(file);
  if (!keyIds) throw damaged(file, 'it is cut short');
  return { header, rows, keyIds };
}

/** Reads the whole file, and needs no database. */
export function checkBackup(file: string, knownMigrations: string[]): Promise<Contents> {
  return readBackup(file, knownMigrations, () => undefined);
}
