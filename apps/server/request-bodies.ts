import type { ErrorRequestHandler, Request, Response } from 'express';
import { causeOf, Problem } from '#platform';

const MAX_BODY_BYTES = 1_000_000;
/** A policy, the deepest body, has about ten levels. Thousands would overflow the stack of whatever walks them. */
const MAX_DEPTH = 64;
const [QUOTE, BACKSLASH, ...BRACKETS] = Buffer.from('"\\[{]}');
const [OPENING, CLOSING] = [BRACKETS.slice(0, 2), BRACKETS.slice(2)];

function isTooDeep(json: Buffer): boolean {
  let [depth, inText] = [0, false];
  for (let at = 0; at < json.length && depth <= MAX_DEPTH; at++) {
    const byte = json.readUInt8(at);
    if (byte === QUOTE) inText = !inText;
    else if (inText) at += byte === BACKSLASH ? 1 : 0;
    else if (OPENING.includes(byte)) depth++;
    else if (CLOSING.includes(byte)) depth--;
  }
  return depth > MAX_DEPTH;
}

export const jsonBodies = {
  limit: MAX_BODY_BYTES,
  verify(request: Request, _response: Response, rawBody: Buffer): void {
    if (isTooDeep(rawBody)) throw Object.assign(new Error('Too deep'), { type: 'entity.too.deep' });
    // A payment notification is signed byte for byte, so the bytes are kept beside the parsed body.
    Object.assign(request, { rawBody });
  },
};

export const explainBody: ErrorRequestHandler = (error: { type?: string }, _request, _response, next) => {
  if (error.type === 'entity.too.large') {
    const words = { zh: '请求体超过 1 MB 的上限。', en: 'The body is over the limit of 1 MB.' };
    next(new Problem(413, 'too_large', words));
  } else if (error.type === 'entity.too.deep') {
    const words = {
      zh: `请求体的嵌套超过 ${MAX_DEPTH} 层的上限。`,
      en: `The body nests deeper than the limit of ${MAX_DEPTH}.`,
    };
    next(new Problem(413, 'too_large', words));
  } else if (error.type === 'entity.parse.failed') {
    const cause = causeOf(error);
    const words = { zh: `请求体不是有效的 JSON：${cause}`, en: `The body is not valid JSON: ${cause}` };
    next(new Problem(400, 'invalid_json', words));
  } else next(error);
};
