import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { ServiceView } from '#contracts';
import { SERVICES, type Service } from '#suppliers';
import { FALLBACK_MODEL, MAIN_MODEL } from './models/providers.js';

const MODELS = [MAIN_MODEL, FALLBACK_MODEL];
export const KNOWN_SERVICES: Service[] = [...SERVICES, ...MODELS];

/** What can be connected, in the order in which suppliers are preferred. */
@Injectable()
export class Catalogue {
  readonly services: Service[] = KNOWN_SERVICES;
  /** By service, the setting that is used in place of its connection. */
  readonly overrides = new Map<string, string>();

  find(name: string): Service | undefined {
    return this.services.find((service) => service.name === name);
  }

  describe(): ServiceView[] {
    return this.services.map(({ name, title, about, address, key, options, quota, unofficial, several }) => ({
      ...{ name, title, about, address, key, quota },
      kind: MODELS.some((model) => model.name === name) ? 'model' : 'travel',
      options: z.toJSONSchema(options, { io: 'input', unrepresentable: 'any' }),
      unofficial: unofficial ?? false,
      several: several ?? false,
      overriddenBy: this.overrides.get(name) ?? null,
    }));
  }
}
