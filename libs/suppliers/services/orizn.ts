import countries from 'i18n-iso-countries/index.js';
import { z } from 'zod';
import { visaRuleSchema, type VisaRule } from '#travel';
import { BadStatus, Unreadable } from './failures.js';
import { answering, figureSchema, getJson, proven } from './rest.js';
import type { Answer, Line, Service } from './service.js';
import { cleanText } from './web-text.js';

const TITLE = { zh: 'Orizn', en: 'Orizn' };
const MOST = { documents: 10, documentCharacters: 120, descriptionCharacters: 400 };
const UNKNOWN_PAIR = { status: 'empty', notice: null } as const;

const answerSchema = z.object({
  data: z.object({
    passport: z.string(),
    destination: z.string(),
    requirement: visaRuleSchema.shape.requirement,
    visa_free_days: figureSchema.nullable().catch(null),
    passport_validity_months: figureSchema.pipe(z.int().min(0).max(60)).nullable().catch(null),
    description: z.string().catch(''),
    documents_required: z.array(z.string()).catch([]),
    verified: z.boolean().catch(false),
  }),
});

async function ruleFor(line: Line, from: string, to: string, signal: AbortSignal): Promise<Answer<VisaRule>> {
  const [passport, destination] = [countries.alpha2ToAlpha3(from), countries.alpha2ToAlpha3(to)];
  if (!passport || !destination) return UNKNOWN_PAIR;
  const headers = { 'x-api-key': line.key ?? '' };
  const body = await getJson(line, { path: '', query: { passport, destination }, headers, signal }).catch(
    (error: unknown) => {
      if (error instanceof BadStatus && error.status === 404) return UNKNOWN_PAIR;
      throw error;
    },
  );
  if (body === UNKNOWN_PAIR) return UNKNOWN_PAIR;
  const { data } = answerSchema.parse(body);
  if (data.passport !== passport || data.destination !== destination)
    throw new Unreadable('It is about other countries');
  const value = {
    requirement: data.requirement,
    visaFreeDays: data.visa_free_days,
    passportMonths: data.passport_validity_months,
    description: cleanText(data.description, MOST.descriptionCharacters) || null,
    documents: data.documents_required
      .slice(0, MOST.documents)
      .map((each) => cleanText(each, MOST.documentCharacters)),
    verified: data.verified,
  };
  return { status: 'ok', value };
}

export const orizn: Service = {
  name: 'orizn',
  title: TITLE,
  about: {
    zh: '签证和护照有效期要求。只发送护照签发国和目的地国家；商用前请确认套餐条款。',
    en: 'Visa and passport rules. It is sent only the passport’s country and the destination. Check that your plan allows commercial use.',
  },
  address: 'https://visa.orizn.app/api/v1/visa',
  key: 'company',
  options: z.object({}),
  quota: null,
  open(line) {
    const visa = answering(TITLE, line, (from: string, to: string, signal: AbortSignal) =>
      ruleFor(line, from, to, signal),
    );
    return {
      visa,
      test: async (signal) =>
        proven(TITLE, await visa('CN', 'JP', signal), () => ({
          zh: '查到中国护照前往日本的签证要求。',
          en: 'Found the rule for a Chinese passport in Japan.',
        })),
    };
  },
};
