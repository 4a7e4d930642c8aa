import { z } from 'zod';
import { missingAbility, ModelError, openModel, providerOf, PROVIDERS, type ModelSettings } from '#runtime';
import type { Adapter, Answer, Line, Service } from '#suppliers';
import type { Words } from '#travel';

const nameSchema = z.string().trim().min(1).max(200);

const fallbackSchema = z.object({
  model: nameSchema.meta({ zh: '模型名称', en: 'Model name' }),
  profile: z.enum(PROVIDERS).optional().meta({
    zh: '服务类型（留空则按地址判断）',
    en: 'Kind of server (blank: from the address)',
  }),
});
const mainSchema = fallbackSchema.extend({
  fast: nameSchema.optional().meta({ zh: '快速模型（留空则同上）', en: 'Fast model (blank: the same)' }),
  timeout: z
    .int()
    .min(1)
    .max(120)
    .default(15)
    .meta({ zh: '无响应多少秒算超时', en: 'Seconds of silence before a stall' }),
});
type Options = z.infer<typeof fallbackSchema> & Partial<z.infer<typeof mainSchema>>;

/** It calls through the model client and not the line, so that no prompt lands in the call log. */
export interface ModelAdapter extends Adapter {
  settings(): ModelSettings;
}

const LACKS = {
  tools: {
    zh: '没有给出有效的工具调用，请开启该功能或换一个模型。',
    en: 'made no valid tool call. Turn on tool calling, or choose another model.',
  },
  shape: {
    zh: '返回的 JSON 格式不对，请指定服务类型或换一个模型。',
    en: 'gave JSON of the wrong shape. Set the kind of server, or choose another model.',
  },
};

function advice({ fault, message }: ModelError): Words {
  const status = Number.parseInt(message, 10);
  if (status === 401 || status === 403) return { zh: '请检查密钥。', en: 'Check the key.' };
  if (status === 402) return { zh: '请为账户充值。', en: 'Top up the account’s balance.' };
  if (fault === 'rate_limited') return { zh: '请稍后再试。', en: 'Try again later.' };
  return {
    zh: '请检查模型名称和地址（通常以 /v1 结尾）。',
    en: 'Check the model’s name, and the address, which usually ends in /v1.',
  };
}

function settingsOf({ address, key, options }: Line<Options>): ModelSettings {
  const served = (model: string): ModelSettings['strong'] => ({
    ...{ baseUrl: address, apiKey: key, model },
    provider: options.profile ?? providerOf(address, model),
  });
  return {
    ...{ strong: served(options.model), fast: served(options.fast ?? options.model) },
    ...{ agents: {}, fallback: null, silenceMs: (options.timeout ?? 15) * 1000, playbooks: true },
  };
}

async function faultOf(settings: ModelSettings, signal: AbortSignal): Promise<Words | null> {
  try {
    const lack = await missingAbility(await openModel(settings), signal);
    return lack && LACKS[lack];
  } catch (error) {
    if (signal.aborted) return { zh: '没有及时响应。', en: 'did not answer in time.' };
    if (!(error instanceof ModelError)) throw error;
    const [said, { zh, en }] = [error.message.replace(/\.$/, ''), advice(error)];
    return { zh: `调用失败：${said}。${zh}`, en: `failed: ${said}. ${en}` };
  }
}

async function test(settings: ModelSettings, signal: AbortSignal): Promise<Answer<Words>> {
  const endpoints = new Map([settings.strong, settings.fast].map((endpoint) => [endpoint.model, endpoint]));
  for (const [name, strong] of endpoints) {
    const fault = await faultOf({ ...settings, strong }, signal);
    if (fault)
      return {
        status: 'failed',
        retryable: false,
        notice: { zh: `${name} ${fault.zh}`, en: `${name} ${fault.en}` },
      };
  }
  const names = [...endpoints.keys()];
  const value = {
    zh: `${names.join('、')} 能调用工具并给出结构化输出。`,
    en: `${names.join(' and ')} can call tools and give structured output.`,
  };
  return { status: 'ok', value };
}

const PROVIDER = {
  address: null,
  key: 'optional',
  quota: null,
  open: (line: Line<Options>): ModelAdapter => ({
    settings: () => settingsOf(line),
    test: (signal) => test(settingsOf(line), signal),
  }),
} as const;

export const MAIN_MODEL: Service<Options> = {
  ...PROVIDER,
  name: 'model',
  title: { zh: '语言模型', en: 'Language model' },
  about: {
    zh: '任何兼容 Chat Completions 的服务，如通义千问、DeepSeek、OpenAI 或本地服务。员工的消息会在隐去证件号后发给它。不连接时按规则工作。',
    en: 'Any Chat Completions server: Qwen, DeepSeek, OpenAI or a local one. Employees’ messages go to it, with ID numbers masked. Without one, TripDesk works by rules.',
  },
  options: mainSchema,
};

export const FALLBACK_MODEL: Service<Options> = {
  ...PROVIDER,
  name: 'fallback-model',
  title: { zh: '备用模型', en: 'Fallback model' },
  about: {
    zh: '语言模型出错时改用它，可以是另一家服务。单独连接不起作用。',
    en: 'Tried when the language model fails, and may be another provider’s. It does nothing alone.',
  },
  options: fallbackSchema,
};
