import { Injectable } from '@nestjs/common';
import { openModel, type Model, type ModelSettings } from '#runtime';
import { Accounts, type Account } from '../accounts.js';
import { Catalogue } from '../catalogue.js';
import { FALLBACK_MODEL, MAIN_MODEL, type ModelAdapter } from './providers.js';

function settingsIn({ adapter }: Account): ModelSettings {
  return (adapter as ModelAdapter).settings();
}

/** The install's model: that of the settings when they name one, and else the connected one. */
@Injectable()
export class Models {
  private fromSettings: Model | null = null;
  /** Kept, because a client remembers what its server has refused. */
  private connected: { version: string; model: Model } | null = null;

  constructor(
    private readonly accounts: Accounts,
    private readonly catalogue: Catalogue,
  ) {}

  async override(settings: ModelSettings): Promise<void> {
    this.fromSettings = await openModel(settings);
    for (const { name } of [MAIN_MODEL, FALLBACK_MODEL]) this.catalogue.overrides.set(name, 'OPENAI_MODEL');
  }

  async current(): Promise<Model | null> {
    if (this.fromSettings) return this.fromSettings;
    const accounts = await this.accounts.of(null);
    const [main, spare] = [MAIN_MODEL, FALLBACK_MODEL].map(({ name }) =>
      accounts.find(({ service }) => service.name === name),
    );
    if (!main) return null;
    const version = `${main.version} ${spare?.version ?? ''}`;
    if (this.connected?.version !== version) {
      const model = await openModel({
        ...settingsIn(main),
        fallback: spare ? settingsIn(spare).strong : null,
      });
      this.connected = { version, model };
    }
    return this.connected.model;
  }
}
