import { describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { MemoryRunStore, type Step } from '#runtime';
import { addMinutes, DIMENSIONS, LABELS, Money } from '#travel';
import { conversation, NOW, TRIP } from '../../../test/support/conversation.js';
import { mapCache } from '../../../test/support/runtime.js';
import { watchedSupplier } from '../../../test/support/watched-supplier.js';

const REQUEST = {
  requestId: 'request-1',
  origin: findCity('北京')!,
  destinations: [findCity('上海')!],
  startDate: '2027-03-09',
  endDate: '2027-03-11',
  travellers: 1,
  purpose: 'Customer visit',
};

describe('planning by playbook', () => {
  it('turns one sentence into reviewed proposals, ticking off the nine steps first', async () => {
    const { plan, events, all, journal } = await (await conversation()).say(TRIP);
    expect(plan.proposals.flatMap(({ labels }) => labels).sort()).toEqual([...LABELS].sort());
    for (const { legs, stays, total, review } of plan.proposals) {
      expect(legs.map(({ depart }) => depart.slice(0, 10))).toEqual(['2027-03-09', '2027-03-11']);
      expect(total).toEqual(
        Money.sum(
          [...legs, ...stays].map(({ price }) => price),
          'CNY',
        ),
      );
      expect(review.dimensions.map(({ name }) => name)).toEqual(DIMENSIONS);
    }
    const steps = all('notebook.updated').at(-1)!.steps;
    expect(steps).toHaveLength(9);
    expect(steps.filter(({ status }) => status !== 'done' && status !== 'skipped')).toEqual([]);
    expect(events.at(-1)!.type).toBe('plan.presented');
    expect(new Set(journal.map(({ agent }) => agent))).toEqual(
      new Set(['master', 'itinerary-plan', 'review']),
    );
  });

  it('takes a missing origin from the base city, and says so', async () => {
    const { plan } = await (await conversation()).say('Shanghai next Tuesday, back on Thursday');
    expect(plan.brief.legs[0]!.from!.id).toBe('cn-beijing');
    expect(plan.brief.assumptions.map(({ field }) => field)).toContain('legs.0.from');
  });

  it('asks one question, and plans from its suggested answer', async () => {
    const { say } = await conversation();
    const { plan } = await say('我要去上海');
    expect(plan).toMatchObject({ status: 'needs_input', id: null, proposals: [] });
    expect((await say(plan.choices![0]!)).plan.status).toBe('planned');
  });

  it.each([
    ['3月9日从北京去瓦坎达', '瓦坎达'],
    ['2026年3月9日从北京去上海', '过'],
    ['3月11日去上海，3月9日回', '3月9日'],
  ])('names the cause in 「%s」, and the conversation goes on', async (text, cause) => {
    const { say } = await conversation();
    expect((await say(text)).plan).toMatchObject({
      status: 'needs_input',
      question: expect.stringContaining(cause),
    });
    expect((await say(TRIP)).plan.status).toBe('planned');
  });

  it('offers the smallest change when nothing fits, and that change works', async () => {
    const { say } = await conversation();
    const { plan } = await say(`${TRIP}，总预算不超过200元`);
    expect(plan).toMatchObject({ status: 'infeasible', proposals: [] });
    const { reply, total } = plan.relaxations.find(({ constraint }) => constraint === 'budget')!;
    expect((await say(reply!.zh)).plan.proposals.map((proposal) => proposal.total)).toContainEqual(total);
  });

  it('says what it does when asked something else', async () => {
    const { reply, plans } = await (await conversation()).say('Sing me a song');
    expect([reply, plans]).toEqual([expect.stringContaining('I arrange business trips'), []]);
  });
});

describe('the approved travel request', () => {
  it('is a complete request by itself', async () => {
    const { plan } = await (await conversation({ authorisations: [REQUEST] })).say('按我的出差申请安排');
    expect(plan.proposals[0]!.legs.map(({ depart }) => depart.slice(0, 10))).toEqual([
      '2027-03-09',
      '2027-03-11',
    ]);
    expect(plan.proposals[0]!.review.dimensions[2]).toMatchObject({ name: 'authorisation', verdict: 'pass' });
  });

  it('fails a day that it does not cover, until the traveller plans without it', async () => {
    const { say } = await conversation({ authorisations: [REQUEST] });
    await say('按我的出差申请安排');
    const { plan } = await say('改成3月18日回');
    expect(plan).toMatchObject({ status: 'infeasible', relaxations: [{ constraint: 'authorisation' }] });
    const freed = (await say(plan.relaxations[0]!.reply!.zh)).plan;
    expect(freed.status).toBe('planned');
    expect(freed.notices.map(({ en }) => en).join()).toContain('goes beyond your approved travel request');
  });

  it('is the one for the day named, of two to one city', async () => {
    const later = { ...REQUEST, requestId: 'request-2', startDate: '2027-03-16', endDate: '2027-03-18' };
    const { say } = await conversation({ authorisations: [REQUEST, later] });
    expect((await say('按我的出差申请安排，2027-03-16去上海')).plan.brief.requestId).toBe('request-2');
  });

  it('is said to be missing when there is none', async () => {
    const { plan } = await (await conversation()).say('Plan my approved travel request');
    expect(plan.question).toContain('no approved travel request');
  });
});

describe('suppliers and the cache', () => {
  it('blames a supplier that failed, not the trip', async () => {
    const { supplier } = await watchedSupplier();
    const { say } = await conversation({
      supplier: { ...supplier, search: () => Promise.reject(new Error('Down')) },
    });
    expect((await say(TRIP)).plan).toMatchObject({
      status: 'infeasible',
      relaxations: [{ constraint: 'supplier' }],
    });
  });

  it("takes the engine's picks from the cache when every input is the same, and only then", async () => {
    const { desk, say } = await conversation();
    const cache = mapCache();
    const written: string[] = [];
    desk.cache = { ...cache, set: (key, ...rest) => (written.push(key), cache.set(key, ...rest)) };
    const first = await say(TRIP);
    const misses = written.length;
    expect((await say('重新规划行程')).plan.proposals).toEqual(first.plan.proposals);
    expect(written).toHaveLength(misses);
    await say('预算其实是9000');
    expect(written.length).toBeGreaterThan(misses);
  });

  it('searches again when the offers lapsed while a crashed run waited', async () => {
    let time = NOW;
    const { supplier, asked } = await watchedSupplier(() => time);
    const { say } = await conversation({ supplier });
    const store = new (class extends MemoryRunStore {
      override async commit(step: Step) {
        if (time === NOW && JSON.stringify(step.entries).includes('"tool":"combine"'))
          throw new Error('Crash');
        return super.commit(step);
      }
    })();
    await expect(say(TRIP, { store, clock: () => time })).rejects.toThrow('Crash');
    const before = asked.length;
    time = addMinutes(NOW, 120);
    const { plans } = await say(TRIP, { store, clock: () => time });
    expect([asked.length, plans.length]).toEqual([2 * before, 1]);
    expect(plans[0]!.proposals[0]!.legs[0]!.source.quotedAt).toBe(time);
  });
});
