import type { Model } from './model.js';
import type { ModelSettings } from './settings.js';

/** Loads the SDK only for an install that has a model. */
export async function openModel(settings: ModelSettings): Promise<Model> {
  return (await import('./client.js')).modelClient(settings);
}
