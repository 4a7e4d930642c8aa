import { discreet } from './discreet.js';
import type { Model } from './model.js';
import type { ModelSettings } from './settings.js';

/** Loads the SDK only for an install that has a model. Whoever opens it, private numbers are kept from it. */
export async function openModel(settings: ModelSettings): Promise<Model> {
  return discreet((await import('./client.js')).modelClient(settings));
}
