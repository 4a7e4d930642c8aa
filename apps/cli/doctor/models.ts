import { missingAbility, ModelError, openModel, type Fault, type ModelSettings } from '#runtime';
import { failed, fine, shownAddress, type Finding } from './finding.js';

type Endpoint = ModelSettings['strong'];

const OTHER_PROFILE = 'Set TRIPDESK_MODEL_PROVIDER to the kind of server, or choose another model.';

/** Each model once, with the setting that first names it. */
export function endpointsOf({ strong, fast, agents, fallback }: ModelSettings): [string, Endpoint][] {
  const named: [string, Endpoint][] = [
    ['OPENAI_MODEL', strong],
    ['TRIPDESK_MODEL_FAST', fast],
    ...Object.values(agents).map((own): [string, Endpoint] => ['TRIPDESK_AGENT_MODELS', own]),
  ];
  if (fallback) named.push(['TRIPDESK_MODEL_FALLBACK', fallback]);
  const keys = named.map(([, endpoint]) => JSON.stringify(endpoint));
  return named.filter(([, endpoint], place) => keys.indexOf(JSON.stringify(endpoint)) === place);
}

/** `server` begins the names of the settings for the address and the key. */
function fixFor({ fault, message }: ModelError, setting: string, server: string): string {
  const status = Number.parseInt(message, 10);
  if (status === 401 || status === 403) return `Check ${server}_API_KEY, and that it may use this model.`;
  if (status === 402) return "Top up the account's balance.";
  if (status === 404)
    return `Check the name in ${setting}, and ${server}_BASE_URL, which usually ends in /v1.`;
  const fixes: Partial<Record<Fault, string>> = {
    refused: `Check the name in ${setting}. ${OTHER_PROFILE}`,
    rate_limited: "Raise the account's quota or rate limit, or try again later.",
    unavailable: `Check ${server}_BASE_URL, and that the server is up.`,
    stalled: 'Raise TRIPDESK_MODEL_TIMEOUT, or choose a faster model.',
  };
  return fixes[fault] ?? OTHER_PROFILE;
}

/** Through the agents' own client, but with no fallback to hide a failure. */
export async function checkModel(
  settings: ModelSettings,
  setting: string,
  endpoint: Endpoint,
): Promise<Finding> {
  const model = await openModel({ ...settings, strong: endpoint, fallback: null });
  const name = `${endpoint.model} at ${shownAddress(endpoint.baseUrl)} (${endpoint.provider} profile)`;
  try {
    const lack = await missingAbility(model);
    if (lack === 'tools') {
      return failed(
        `${name} made no valid tool call.`,
        `Turn on the server's tool calling, or change ${setting}.`,
      );
    }
    if (lack === 'shape') return failed(`${name} gave JSON of the wrong shape.`, OTHER_PROFILE);
    return fine(`${name} calls tools and gives structured output.`);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const { baseUrl, apiKey } = settings.strong;
    const server =
      endpoint.baseUrl === baseUrl && endpoint.apiKey === apiKey ? 'OPENAI' : 'TRIPDESK_MODEL_FALLBACK';
    return failed(`${name} failed: ${error.message.replace(/\.$/, '')}.`, fixFor(error, setting, server));
  }
}
