import {
  applyDecorators,
  Injectable,
  PayloadTooLargeException,
  UploadedFile,
  UseInterceptors,
  type NestInterceptor,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { Request } from 'express';
import { RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import { z } from 'zod';
import { POLICY_FILE_MB } from '#contracts';
import type { Caller } from '#people';
import { Limiters, Problem } from '#platform';
import { POLICY_LIMITS } from '#policy';
import type { TableFile } from '#tables';

const FIELD_BYTES = 100_000;
/** A minute's allowance for one person. A file costs a point, and another for each 100 kB of text. */
const POINTS = 60;
const BYTES_A_POINT = 100_000;
/** About how much an xlsx grows when it is unpacked to its cells' text. */
const ZIP_RATIO = 4;

const multipart = new (FileInterceptor('file', {
  limits: { fileSize: POLICY_LIMITS.fileBytes, files: 1, fields: 4, fieldSize: FIELD_BYTES },
}))();

function tooLarge(): Problem {
  return new Problem(413, 'too_large', {
    zh: `文件超过 ${POLICY_FILE_MB} MB 的上限。`,
    en: `The file is over the limit of ${POLICY_FILE_MB} MB.`,
  });
}

/** Runs after the guard, so only an admin's body is ever read. */
const receiveFile: NestInterceptor = {
  async intercept(context, next) {
    const length = Number(context.switchToHttp().getRequest<Request>().headers['content-length']);
    if (length > POLICY_LIMITS.fileBytes + FIELD_BYTES) throw tooLarge();
    try {
      return await multipart.intercept(context, next);
    } catch (error) {
      throw error instanceof PayloadTooLargeException ? tooLarge() : error;
    }
  },
};

/** The route takes multipart/form-data: a `file`, and these other parts. */
export function TakesFile(...parts: string[]): MethodDecorator {
  const properties = Object.fromEntries(parts.map((part) => [part, { type: 'string' }]));
  return applyDecorators(
    UseInterceptors(receiveFile),
    ApiConsumes('multipart/form-data'),
    ApiBody({
      schema: { type: 'object', properties: { file: { type: 'string', format: 'binary' }, ...properties } },
    }),
  );
}

export function SentFile(): ParameterDecorator {
  return UploadedFile({
    transform(file: { originalname: string; buffer: Buffer } | undefined): TableFile {
      if (file) return { name: file.originalname, bytes: file.buffer };
      throw Problem.badInput({
        zh: '缺少文件：请以 multipart/form-data 发送，字段名为 file。',
        en: 'The file is missing: send multipart/form-data with a part named "file".',
      });
    },
  });
}

/** A part that holds JSON. What does not parse is left for the schema to refuse. */
export function jsonPart<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((text) => {
    try {
      return JSON.parse(text === undefined ? '{}' : (text as string)) as unknown;
    } catch {
      return text;
    }
  }, schema);
}

export function textBytesOf({ bytes }: TableFile): number {
  const zipped = bytes[0] === 0x50 && bytes[1] === 0x4b;
  return bytes.length * (zipped ? ZIP_RATIO : 1);
}

/** Reading a large table or YAML file takes a core for seconds, so it is rationed by size. */
@Injectable()
export class ReadingAllowance {
  private readonly limiter: RateLimiterAbstract;

  constructor(limiters: Limiters) {
    this.limiter = limiters.create('policy-files', POINTS, 60);
  }

  async spend({ person }: Caller, file: TableFile): Promise<void> {
    const cost = 1 + Math.floor(textBytesOf(file) / BYTES_A_POINT);
    // Half at most, so that the largest file can be previewed and then imported.
    await this.limiter.consume(person.id, Math.min(cost, POINTS / 2)).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.ceil(refusal.msBeforeNext / 1000);
      const words = {
        zh: `一分钟内读取的文件过多，请在 ${seconds} 秒后再试。`,
        en: `Too many files were read in one minute. Try again in ${seconds} s.`,
      };
      throw new Problem(429, 'too_many_files', words, { 'Retry-After': String(seconds) });
    });
  }
}
