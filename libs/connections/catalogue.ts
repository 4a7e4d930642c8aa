import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { ServiceView } from '#contracts';
import { SERVICES, type Service } from '#suppliers';

/** What can be connected, in the order in which suppliers are preferred. */
@Injectable()
export class Catalogue {
  readonly services: Service[] = [...SERVICES];

  add(...services: Service[]): void {
    this.services.push(...services);
  }

  find(name: string): Service | undefined {
    return this.services.find((service) => service.name === name);
  }

  describe(): ServiceView[] {
    return this.services.map(({ name, title, about, address, key, options, quota, unofficial, several }) => ({
      ...{ name, title, about, address, key, quota },
      options: z.toJSONSchema(options, { io: 'input', unrepresentable: 'any' }),
      unofficial: unofficial ?? false,
      several: several ?? false,
    }));
  }
}
