import { z } from 'zod';
import { instantSchema, localDateSchema, type Words } from '#travel';
import { namedPersonSchema } from './requests.js';

export const MOST_ARRANGERS = 10;

export const documentKindSchema = z.enum(['national_id', 'passport']);
export type DocumentKind = z.infer<typeof documentKindSchema>;

export const DOCUMENT_NAMES: Record<DocumentKind, Words> = {
  national_id: { zh: '身份证', en: 'ID card' },
  passport: { zh: '护照', en: 'passport' },
};

const documentFields = {
  /** As printed on the document. */
  name: z.string().trim().min(1).max(100),
  /** Spaces, hyphens, letter case and full-width characters make no difference. */
  number: z.string().trim().min(1).max(60),
  /** For the carrier's or hotel's notices. */
  phone: z.string().trim().max(40).nullish(),
};

/** It replaces the traveller's document of the same kind. */
export const newDocumentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('national_id'), ...documentFields }),
  z.object({
    kind: z.literal('passport'),
    ...documentFields,
    /** ISO 3166-1 alpha-2. */
    country: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{2}$/, 'must be a two-letter country code such as CN'),
    expiresOn: localDateSchema,
    bornOn: localDateSchema,
    sex: z.enum(['female', 'male']),
    /** In Latin letters, as the passport spells them. Airlines abroad need both. */
    surname: z.string().trim().max(100).nullish(),
    givenNames: z.string().trim().max(100).nullish(),
  }),
]);
export type NewDocument = z.infer<typeof newDocumentSchema>;

export const maskedDocumentSchema = z.object({
  kind: documentKindSchema,
  name: z.string(),
  /** Its last characters, such as `••••002X`. No answer holds more. */
  masked: z.string(),
  expiresOn: localDateSchema.nullable(),
  updatedAt: instantSchema,
});
export type MaskedDocument = z.infer<typeof maskedDocumentSchema>;

export const travellerProfileSchema = namedPersonSchema.extend({ documents: z.array(maskedDocumentSchema) });
export type TravellerProfile = z.infer<typeof travellerProfileSchema>;

export const arrangerSchema = namedPersonSchema.extend({ email: z.string() });
export type Arranger = z.infer<typeof arrangerSchema>;

export const newArrangerSchema = z.object({ email: z.string().trim().toLowerCase().min(1).max(254) });
export type NewArranger = z.infer<typeof newArrangerSchema>;
