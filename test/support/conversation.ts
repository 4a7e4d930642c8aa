import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { answerMessage, memoryDesk, type Message } from '#agents';
import { readEvent, type EventData, type EventType } from '#contracts';
import { findCity } from '#gazetteer';
import { policyFromYaml } from '#policy';
import { MemoryRunStore } from '#runtime';
import { shippedPath } from '#shipped';
import { openInventory } from '#suppliers';
import { INVENTORY } from './inventory.js';

/** A Monday. */
export const NOW = '2027-03-01T09:00:00+08:00';
export const TRIP = '下周二从北京去上海，周三上午10点到下午4点在陆家嘴开会，周四回';
export const CHINA_POLICY = policyFromYaml(readFileSync(shippedPath('policies', 'china.yaml'), 'utf8'));

type Options = Partial<Parameters<typeof memoryDesk>[0]> & Pick<Message, 'model' | 'playbooks'>;

/** The agents over a desk in memory, with the test inventory and the example policy. */
export async function conversation({ model, playbooks, ...contents }: Options = {}) {
  const history: { text: string; answer: string }[] = [];
  const desk = memoryDesk({
    traveller: {
      id: 'person-1',
      name: 'Sample Employee',
      grade: 'staff',
      baseCity: findCity('北京'),
      preferences: [],
    },
    policy: CHINA_POLICY,
    supplier: await openInventory(INVENTORY, () => NOW),
    history,
    ...contents,
  });

  async function say(text: string, overrides: Partial<Message> = {}) {
    const store = (overrides.store as MemoryRunStore | undefined) ?? new MemoryRunStore();
    const { signal } = new AbortController();
    const log = { debug() {}, warn() {} };
    await answerMessage({
      runId: randomUUID(),
      text,
      now: NOW,
      clock: () => NOW,
      desk,
      store,
      signal,
      log,
      model,
      playbooks,
      ...overrides,
    });
    // Through JSON and the contract, as a client would get them.
    const events = store.events.map((event, index) =>
      readEvent({ ...JSON.parse(JSON.stringify(event)), seq: index + 1, runId: null, at: NOW })!,
    );
    const all = <T extends EventType>(type: T) =>
      events.filter((event) => event.type === type).map(({ data }) => data as EventData<T>);
    const [plans, reply] = [all('plan.presented'), all('agent.replied').at(-1)?.text];
    history.push({ text, answer: reply ?? `[plan: ${plans[0]?.status}]` });
    return { events, all, plans, plan: plans[0]!, reply, journal: store.entries };
  }
  return { desk, say };
}
