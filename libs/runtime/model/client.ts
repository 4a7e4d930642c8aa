import { setTimeout as sleep } from 'node:timers/promises';
import { Endpoint, PassingError } from './endpoint.js';
import { ModelError, type Listener, type Model, type ModelReply, type ModelRequest } from './model.js';
import type { EndpointSettings, ModelSettings } from './settings.js';

const USUAL_WAIT_MS = 250;
/** A person is waiting, and the playbook can plan without the model. */
const LONGEST_WAIT_MS = 2000;

async function withOneRetry(
  endpoint: Endpoint,
  request: ModelRequest,
  listener: Listener,
): Promise<ModelReply> {
  try {
    return await endpoint.complete(request, listener);
  } catch (error) {
    if (!(error instanceof PassingError) || (error.retryAfterMs ?? 0) > LONGEST_WAIT_MS) throw error;
    await sleep(error.retryAfterMs ?? USUAL_WAIT_MS, undefined, { signal: listener.signal });
    return endpoint.complete(request, listener);
  }
}

/** Gives each agent its model, tries it twice at most, and then the fallback. */
export function modelClient(settings: ModelSettings): Model {
  const endpoints = new Map<EndpointSettings, Endpoint>();
  const endpointFor = (chosen: EndpointSettings): Endpoint => {
    const endpoint = endpoints.get(chosen) ?? new Endpoint(chosen, settings.silenceMs);
    endpoints.set(chosen, endpoint);
    return endpoint;
  };
  return {
    name: settings.strong.model,
    async complete(request, listener) {
      try {
        return await withOneRetry(
          endpointFor(settings.agents[request.agent] ?? settings[request.tier]),
          request,
          listener,
        );
      } catch (error) {
        if (!(error instanceof ModelError) || !settings.fallback) throw error;
        return withOneRetry(endpointFor(settings.fallback), request, listener);
      }
    },
  };
}
