import { Injectable } from '@nestjs/common';
import type { SignOn } from '#contracts';
import { Mail } from '#deliveries';
import { Settings } from '#platform';
import { OIDC_PATH } from './provider.js';

@Injectable()
export class WaysIn {
  constructor(
    private readonly settings: Settings,
    private readonly mail: Mail,
  ) {}

  describe(): SignOn {
    const { oidc, passwords } = this.settings;
    // At the public address, where the provider will send the browser back with the attempt's cookie.
    const provider = oidc ? { name: oidc.name, url: `${oidc.publicOrigin}${OIDC_PATH}/start` } : null;
    return { passwords, mail: this.mail.isOn, provider };
  }
}
