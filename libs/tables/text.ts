import iconv from 'iconv-lite';
import { TableError } from './grid.js';

const SAMPLE_BYTES = 4096;

/** Reads UTF-8, UTF-16, GBK or Windows-1252, whichever the bytes are, without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = iconv.decode(Buffer.from(bytes), encodingOf(bytes));
  // eslint-disable-next-line no-control-regex -- no text file holds these
  if (/[\x00-\x08]/.test(text.slice(0, SAMPLE_BYTES))) {
    throw new TableError({
      zh: '文件不是文本，也不是 xlsx 工作簿。',
      en: 'The file is neither text nor an xlsx workbook.',
    });
  }
  // Old Windows tools end a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

function encodingOf(bytes: Uint8Array): 'utf8' | 'utf16le' | 'utf16be' | 'gb18030' | 'win1252' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 16) return 'utf16le';
  if (zerosAt(0) > sample.length / 16) return 'utf16be';
  if (isUtf8(bytes)) return 'utf8';
  return highBytesComeInRuns(bytes) ? 'gb18030' : 'win1252';
}

/** A damaged byte or two does not make a UTF-8 file something else. */
function isUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  let damaged = 0;
  let sound = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0xfffd) damaged++;
    else if (code > 0x7f) sound++;
  }
  return damaged * 20 <= sound;
}

/** Chinese takes two high bytes a character; a Western accent stands alone among ASCII letters. */
function highBytesComeInRuns(bytes: Uint8Array): boolean {
  const high = (at: number): boolean => (bytes[at] ?? 0) > 0x7f;
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (high(at)) balance += high(at - 1) || high(at + 1) ? 1 : -1;
  }
  return balance > 0;
}
