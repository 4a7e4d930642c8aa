import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { Clearances, Filing, Spending } from '#approvals';
import { presentedPlanSchema } from '#contracts';
import { cityById } from '#gazetteer';
import { People } from '#people';
import { Database } from '#platform';
import { Policies } from '#policies';
import { Money } from '#travel';
import { Commitments } from '#trips';
import { eventually } from '../support/client.js';
import { INVENTORY } from '../support/inventory.js';
import { hire, planned, REQUEST, yuan } from '../support/requests.js';
import { startTestServer } from '../support/server.js';

const TRIP = '3月9日从北京去上海，3月11日回';
let server, database, admin, director, manager, stranger, traveller;

beforeAll(async () => {
  server = await startTestServer({ environment: { TRIPDESK_INVENTORY: INVENTORY } });
  database = server.app.get(Database);
  [admin, stranger] = await Promise.all([server.signIn('admin'), server.signIn('approver')]);
  director = await hire(server, 'director', { roles: ['approver'] });
  manager = await hire(server, 'manager', { roles: ['approver'], managerId: director.id });
});
beforeEach(async () => {
  traveller = await hire(server, 'traveller', { managerId: manager.id });
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => server?.stop());

const file = async (more = {}, who = traveller) =>
  (await who.post('/travel-requests', { ...REQUEST, ...more })).body;
const decide = (who, { id }, decision = 'approve', more = {}) =>
  who.post(`/travel-requests/${id}/decision`, { decision, ...more });
const approved = async (more = {}) => (await decide(manager, await file(more))).body;
const change = ({ id, revision }, fields) =>
  traveller.request('PATCH', `/travel-requests/${id}`, { revision, ...fields });
const read = async ({ id }) => (await traveller.get(`/travel-requests/${id}`)).body;
const inbox = async (who, { id }, state = 'waiting') =>
  (await who.get(`/approvals?state=${state}&limit=200`)).body.items.filter((item) => item.requestId === id);
const steps = ({ history }) => history.map(({ step }) => step);
const names = ({ chain }) => chain.map(({ approver }) => approver.name);
const submit = (plan, more = {}) =>
  traveller.post('/travel-requests/from-plan', { planId: plan.id, label: 'best', ...more });
const eventsOf = async (who, type) => {
  const { items } = (await who.get('/conversations')).body;
  const events = await Promise.all(items.map(({ id }) => who.events(id)));
  return events.flat().filter((event) => event.type === type);
};

async function underPolicy(edit) {
  const policies = server.app.get(Policies);
  const policy = structuredClone(await policies.current());
  edit(policy);
  jest.spyOn(policies, 'current').mockResolvedValue(policy);
}

async function clearance(plan, edit = (_purchase) => {}, options = {}) {
  const { tripId, brief, proposals } = presentedPlanSchema.parse(plan);
  const purchase = { tripId, brief, ...proposals[0] };
  edit(purchase);
  const caller = await server.app.get(People).actingFor(traveller.id);
  return server.app.get(Clearances).check(caller, purchase, options);
}

describe('filing', () => {
  test('the clean demo account plans with no request, and may book after one approval', async () => {
    traveller = await server.signIn('colleague');
    Object.assign(traveller, { id: (await traveller.get('/me')).body.id });
    const conversation = await traveller.newConversation();
    const plan = await planned(traveller, conversation, TRIP);
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'request' });

    const request = await file();
    expect(request).toMatchObject({ status: 'submitted', cost: null, costCentre: 'CC-100' });
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'decision' });

    const { socket, events, subscribe } = await traveller.socket();
    await subscribe(conversation);
    expect((await decide(stranger, request)).body.status).toBe('approved');
    const live = await eventually(() => events.find(({ type }) => type === 'request.decided'));
    socket.close();
    expect(live.data).toMatchObject({ requestId: request.id, outcome: 'approved' });
    expect(await clearance(plan)).toEqual({ allowed: true, basis: 'approved', requestId: request.id });
    const dear = await clearance(plan, (purchase) => (purchase.total = Money.of(31000, 'CNY')));
    expect(dear).toMatchObject({ allowed: false, needs: 'amendment' });
  });

  test('an identical request is filed once, at the same moment and in either language', async () => {
    const filed = await Promise.all(
      ['北京', 'Beijing', 'beijing', '北京市', 'cn-beijing', '北京'].map((origin) => file({ origin })),
    );
    expect(new Set(filed.map(({ id }) => id)).size).toBe(1);
    expect(filed.filter(({ outcome }) => outcome === 'approval')).toHaveLength(1);
    expect(await inbox(manager, filed[0])).toHaveLength(1);

    await traveller.post(`/travel-requests/${filed[0].id}/withdrawal`);
    expect((await file()).id).not.toBe(filed[0].id);
  });

  test('bad input names its cause, and files nothing', async () => {
    for (const [fields, cause] of [
      [{ destination: 'Atlantis' }, 'destination: "Atlantis" is not a known city'],
      [{ destination: 'Portland' }, 'could be several cities'],
      [{ destination: 'Beijing' }, 'destination: is the same city'],
      [{ endDate: '2027-03-08' }, 'endDate: is before the start'],
      [{ startDate: '2027-02-01', endDate: '2027-02-02' }, 'endDate: is in the past'],
      [{ startDate: '2027-02-30' }, 'startDate: '],
      [{ purpose: ' ' }, 'purpose: must not be empty'],
      [{ estimatedCost: yuan(-1) }, 'estimatedCost: must not be negative'],
      [{ costCentre: 'CC-404' }, 'no cost centre "CC-404"'],
    ]) {
      expect(await file(fields)).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
    }
    expect((await traveller.get('/travel-requests')).body.items).toEqual([]);
  });

  test('a preview finds overlaps and duplicates, names the approvers, and files nothing', async () => {
    const { id } = await file();
    const preview = async (more) =>
      (await traveller.post('/travel-requests/preview', { ...REQUEST, ...more })).body;
    const overlapping = await preview({ destination: '成都', startDate: '2027-03-10' });
    expect(overlapping.conflicts).toMatchObject([{ kind: 'overlap', withId: id }]);
    expect(names(overlapping)).toEqual(['manager']);
    expect((await preview({ purpose: '培训' })).conflicts).toMatchObject([{ kind: 'duplicate', withId: id }]);
    expect((await preview({ startDate: '2027-03-12', endDate: '2027-03-13' })).conflicts).toEqual([]);
    expect((await preview({ requestId: id, endDate: '2027-03-12' })).conflicts).toEqual([]);
    expect((await traveller.get('/travel-requests')).body.items).toHaveLength(1);
  });

  test('a trip that ends in Chengdu at 22:00 is flagged against one that leaves Beijing at 07:00', async () => {
    const plan = await planned(
      traveller,
      await traveller.newConversation(),
      '3月9日坐G901从北京去上海，3月11日回',
    );
    expect(plan.proposals[0].legs[0].depart).toBe('2027-03-09T07:00:00+08:00');
    const { id: ownerId } = traveller;
    const earlier = {
      id: 'booked-elsewhere',
      start: { city: cityById('cn-beijing'), at: '2027-03-08T19:00:00+08:00' },
      end: { city: cityById('cn-chengdu'), at: '2027-03-08T22:00:00+08:00' },
    };
    server.app.get(Commitments).addSource(async ({ person }) => (person.id === ownerId ? [earlier] : []));

    const { body } = await submit(plan, { purpose: '开会' });
    expect(body.conflicts).toMatchObject([{ kind: 'overnight', withId: earlier.id }]);
    expect((await inbox(manager, body))[0].conflicts).toEqual(body.conflicts);
  });

  test('a policy approves a small trip by itself, but never one with no cost', async () => {
    await underPolicy(({ approvals }) => {
      approvals.autoApproveUpTo = 1000;
      approvals.chain = [{ role: 'finance', when: { over: 1000 } }];
    });
    expect(steps(await file({ estimatedCost: yuan(900) }))).toEqual(['filed', 'approved_by_policy']);
    const costless = await file({ destination: '天津' });
    expect([costless.status, names(costless)]).toEqual(['submitted', ['manager']]);
  });
});

describe('changing', () => {
  test('small changes keep the approval, and cannot add up', async () => {
    const request = await approved({ estimatedCost: yuan(3000) });
    const once = (await change(request, { estimatedCost: yuan(3250), endDate: '2027-03-12' })).body;
    expect(once).toMatchObject({ status: 'approved', outcome: 'kept', revision: 2 });
    expect((await change(request, { travellers: 2 })).body.code).toBe('request_changed');

    const twice = (await change(once, { estimatedCost: yuan(3500), endDate: '2027-03-13' })).body;
    expect(twice).toMatchObject({ status: 'submitted', amending: true });
    const [{ changes }] = await inbox(manager, request);
    expect(changes.map(({ en }) => en)).toEqual([
      expect.stringContaining('from ¥3,000 to ¥3,500'),
      expect.stringContaining('2027-03-13'),
    ]);

    const { body } = await decide(manager, request, 'reject', { comment: '太久了' });
    expect(body).toMatchObject({ status: 'approved', endDate: '2027-03-12', cost: yuan(3250) });
    expect(steps(body)).toEqual([
      'filed',
      'approved',
      'changed_within_tolerance',
      'changed',
      'change_rejected',
    ]);
  });

  test('a decision on a revision that has since changed is refused', async () => {
    const request = await file();
    await change(request, { destination: '深圳' });
    expect((await decide(manager, request, 'approve', { revision: 1 })).body.code).toBe('request_changed');
    expect(await inbox(manager, request)).toMatchObject([{ revision: 2 }]);
  });

  test('a lower estimate does not let the policy overrule a rejection', async () => {
    await underPolicy(({ approvals }) => (approvals.autoApproveUpTo = 1000));
    const request = await file({ estimatedCost: yuan(3000) });
    await decide(manager, request, 'reject', { comment: '不必去' });
    const { body } = await change(request, { estimatedCost: yuan(500) });
    expect([body.status, names(body)]).toEqual(['submitted', ['manager']]);
  });

  test('nor does a second change or a new request, until an approver has agreed; other trips are free', async () => {
    await underPolicy(({ approvals }) => (approvals.autoApproveUpTo = 1000));
    const request = await file({ estimatedCost: yuan(3000) });
    await decide(manager, request, 'reject', { comment: '不必去' });
    const once = (await change(request, { estimatedCost: yuan(600) })).body;
    expect((await change(once, { estimatedCost: yuan(500) })).body.outcome).toBe('approval');
    await traveller.post(`/travel-requests/${request.id}/withdrawal`);
    const anew = await file({ estimatedCost: yuan(400), purpose: '另一个说法' });
    expect([anew.outcome, names(anew)]).toEqual(['approval', ['manager']]);
    expect((await file({ estimatedCost: yuan(400), destination: '杭州' })).outcome).toBe('automatic');
    await decide(manager, anew);
    expect((await change(anew, { estimatedCost: yuan(900) })).body.outcome).toBe('automatic');
  });

  test('a rejected trip is not bought without a request, or ahead of a new decision', async () => {
    const plan = await planned(traveller, await traveller.newConversation(), TRIP);
    await underPolicy((policy) => {
      policy.rules = policy.rules.filter(({ kind }) => kind !== 'request_required');
      policy.approvals.bookFirstWithinHours = 720;
    });
    expect(await clearance(plan)).toMatchObject({ basis: 'no_request_needed' });
    await decide(manager, await file(), 'reject', { comment: '不必去' });
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'request' });
    await file();
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'decision' });
  });

  test('a rejected request can be mended; a withdrawn one is final and leaves the inbox', async () => {
    const request = await file();
    expect((await decide(manager, request, 'reject', { comment: ' ' })).status).toBe(400);
    await decide(manager, request, 'reject', { comment: '请写明客户' });
    expect((await eventsOf(traveller, 'request.decided')).map(({ data }) => data)).toMatchObject([
      { outcome: 'rejected', comment: '请写明客户' },
    ]);
    const mended = (await change(request, { purpose: '拜访青禾公司' })).body;
    expect(mended.status).toBe('submitted');

    await traveller.post(`/travel-requests/${request.id}/withdrawal`);
    expect(await inbox(manager, request)).toEqual([]);
    expect((await decide(manager, request)).body.code).toBe('request_withdrawn');
    expect((await change(mended, { travellers: 2 })).body.code).toBe('request_withdrawn');
  });
});

describe('a plan', () => {
  async function overTheCap() {
    const conversation = await traveller.newConversation();
    const compliant = await planned(traveller, conversation, TRIP);
    const searches = await database.query('SELECT result FROM searches WHERE trip_id = $1', [
      compliant.tripId,
    ]);
    const room = searches.flatMap(({ result }) => result.offers).find(({ hotel }) => hotel?.id === 'sh-2');
    const pins = [{ slot: { kind: 'stay', index: 0 }, offerIds: [room.id] }];
    const { body } = await traveller.post(`/conversations/${conversation}/messages`, {
      clientMessageId: 'pin',
      text: '换酒店',
      action: { type: 'set_pins', tripId: compliant.tripId, revision: compliant.revision, pins },
    });
    const events = await traveller.finished(conversation, body.runId);
    return { conversation, compliant, plan: events.find(({ type }) => type === 'plan.presented').data };
  }

  test('that was out of policy from its first message still shows what the policy would have cost', async () => {
    const plain = await planned(traveller, await traveller.newConversation(), TRIP);
    const plan = await planned(traveller, await traveller.newConversation(), `${TRIP}，都坐高铁商务座`);
    const { body } = await traveller.post('/travel-requests/from-plan/preview', {
      planId: plan.id,
      label: 'best',
    });
    expect(body).toMatchObject({ outcome: 'approval', needsReason: true, requestId: null });
    const { legs, total, saving } = body.terms.selection.alternative;
    expect(legs.map((leg) => leg.class)).not.toContain('business');
    expect(Number(total.amount)).toBeLessThanOrEqual(Number(plain.proposals[0].total.amount));
    expect(saving).toEqual(yuan(plan.proposals[0].total.amount - total.amount));
  });

  test('within an approval amends it without asking, and is nobody else’s to submit', async () => {
    const request = await approved();
    const plan = await planned(traveller, await traveller.newConversation(), TRIP);
    const { body } = await submit(plan, { total: yuan(1) });
    expect(body).toMatchObject({ id: request.id, outcome: 'kept', cost: plan.proposals[0].total });
    expect((await submit(plan)).body).toMatchObject({ outcome: 'unchanged', revision: 2 });
    const theirs = await manager.post('/travel-requests/from-plan', { planId: plan.id, label: 'best' });
    expect(theirs.status).toBe(404);
  });

  test('over the cap needs a reason and an exception, which holds for that room at that price', async () => {
    const request = await approved();
    const { conversation, compliant, plan } = await overTheCap();
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'amendment' });
    expect((await submit(plan)).body.code).toBe('reason_required');
    expect((await submit(plan, { reasonCode: 'whim' })).body.detail).toContain('no reason "whim"');
    await submit(plan, { reasonCode: 'client', reasonNote: '会场酒店' });
    expect(await clearance(plan)).toMatchObject({ allowed: false, needs: 'decision' });
    expect((await clearance(compliant)).allowed).toBe(true);

    const [{ terms }] = await inbox(manager, request);
    const { breaches, alternative, reason, review } = terms.selection;
    expect(breaches.filter(({ effect }) => effect === 'approval')).toMatchObject([
      { clause: { id: '4.1', version: 1 }, excess: yuan(1200), price: yuan(2400) },
    ]);
    const cheapest = compliant.proposals.find(({ labels }) => labels.includes('cheapest'));
    expect(alternative.total).toEqual(cheapest.total);
    expect(alternative.saving).toEqual(yuan(terms.cost.amount - cheapest.total.amount));
    expect([reason.code, review.dimensions.length]).toEqual(['client', 5]);

    await traveller.newConversation();
    await decide(manager, request);
    expect((await traveller.events(conversation)).at(-1).data.proposal.planId).toBe(plan.id);
    const room = (fields) => clearance(plan, ({ stays }) => Object.assign(stays[0], fields));
    expect((await room({ price: Money.of(2640, 'CNY') })).allowed).toBe(true);
    expect((await room({ price: Money.of(2641, 'CNY') })).missing[0].en).toContain('was for ¥2,400');
    expect((await room({ offerId: 'another-room' })).missing[0].en).toContain('needs an exception');

    const upgraded = await planned(traveller, conversation, '去程坐高铁商务座');
    expect((await submit(upgraded)).body.code).toBe('reason_required');

    await underPolicy((policy) => (policy.version = 2));
    const kept = (await inbox(manager, request, 'decided')).find(({ revision }) => revision === 2);
    expect(kept).toMatchObject({ status: 'approved', policyVersion: 1, terms });
  });

  test('that the policy blocks cannot be excepted', async () => {
    const { plan } = await overTheCap();
    await database.query(
      `UPDATE plans SET plan = jsonb_set(plan, '{proposals,0,stays,0,breaches,0,effect}', '"block"') WHERE id = $1`,
      [plan.id],
    );
    expect((await submit(plan, { purpose: '开会', reasonCode: 'client' })).body.code).toBe(
      'blocked_by_policy',
    );
    const blocked = await clearance(plan, ({ stays }) => (stays[0].breaches[0].effect = 'block'));
    expect(blocked).toMatchObject({ allowed: false, needs: 'blocked' });
  });

  test('that is urgent may be booked first once it is submitted, and is flagged', async () => {
    await underPolicy(({ approvals }) => (approvals.bookFirstWithinHours = 48));
    const plan = await planned(traveller, await traveller.newConversation(), '3月2日从北京去上海，3月3日回');
    expect((await clearance(plan)).needs).toBe('request');
    expect((await submit(plan)).body.detail).toBe('purpose: is missing');
    const { body } = await submit(plan, { purpose: '抢修' });
    expect((await clearance(plan)).basis).toBe('book_first');
    expect((await read(body)).bookedFirst).toBe(false);
    await clearance(plan, undefined, { buying: true });
    expect(await inbox(manager, body)).toMatchObject([{ bookedFirst: true }]);
  });

  test('that was booked first cannot be taken from its approver while anything is held', async () => {
    await underPolicy(({ approvals }) => (approvals.bookFirstWithinHours = 48));
    const plan = await planned(traveller, await traveller.newConversation(), '3月2日从北京去上海，3月3日回');
    const { body } = await submit(plan, { purpose: '抢修' });
    await clearance(plan, undefined, { buying: true });
    const holds = jest.spyOn(server.app.get(Spending), 'holdsAnything').mockResolvedValue(true);
    const withdraw = () => traveller.post(`/travel-requests/${body.id}/withdrawal`);
    expect((await withdraw()).body.code).toBe('booked_first');
    expect((await change(body, { estimatedCost: yuan(1) })).body.code).toBe('booked_first');
    holds.mockRestore();
    expect((await withdraw()).body.status).toBe('withdrawn');
  });

  test('that takes its approver along is not covered by their approval', async () => {
    await approved({ travellers: 2 });
    const plan = await planned(traveller, await traveller.newConversation(), TRIP);
    const along = ({ id }) =>
      clearance(plan, ({ brief }) =>
        Object.assign(brief, { travellers: 2, companions: [{ id, name: 'Lin' }] }),
      );
    expect((await along(director)).allowed).toBe(true);
    expect((await along(manager)).missing[0].en).toContain('someone else must approve');
  });

  test('that is submitted in words is pointed to its button, and is not planned again', async () => {
    const conversation = await traveller.newConversation();
    await planned(traveller, conversation, TRIP);
    const events = await traveller.say(conversation, '把这个方案提交审批');
    expect(events.findLast(({ type }) => type === 'agent.replied').data.text).toContain('点下面的按钮');
  });

  test('needs no request where the policy asks for none', async () => {
    const plan = await planned(traveller, await traveller.newConversation(), TRIP);
    await underPolicy(
      (policy) => (policy.rules = policy.rules.filter(({ kind }) => kind !== 'request_required')),
    );
    expect((await clearance(plan)).basis).toBe('no_request_needed');
  });
});

describe('deciding', () => {
  test('only those who are asked see a request, and nobody decides their own', async () => {
    const request = await file();
    for (const outsider of [stranger, admin, director]) {
      expect((await outsider.get(`/travel-requests/${request.id}`)).status).toBe(404);
      expect((await decide(outsider, request)).status).toBe(404);
    }
    expect((await decide(traveller, request)).status).toBe(403);
    expect((await manager.post(`/travel-requests/${request.id}/withdrawal`)).status).toBe(404);
    expect((await decide(manager, { id: 'nonsense' })).status).toBe(404);
  });

  test('a large trip goes to the manager, the cost centre’s owner and finance, in turn', async () => {
    const centre = { name: 'Research', ownerEmail: director.email };
    expect((await traveller.request('PUT', '/cost-centres/CC-200', centre)).status).toBe(403);
    await admin.request('PUT', '/cost-centres/CC-200', centre);
    const request = await file({ costCentre: 'CC-200', estimatedCost: yuan(40000) });
    expect(request.chain.map(({ roles }) => roles)).toEqual([
      ['manager'],
      ['cost_centre_owner'],
      ['finance'],
    ]);

    expect((await decide(director, request)).body.code).toBe('not_your_turn');
    expect((await decide(manager, request)).body.status).toBe('submitted');
    expect((await decide(manager, request)).status).toBe(409);
    await decide(director, request);
    expect(await eventsOf(traveller, 'request.decided')).toEqual([]);
    expect(steps((await decide(admin, request)).body)).toEqual(['filed', 'endorsed', 'endorsed', 'approved']);
  });

  test('a chain skips the traveller and anyone who has left, and never ends in nobody', async () => {
    await admin.request('PUT', '/cost-centres/CC-300', { name: 'Own', ownerEmail: manager.email });
    const own = await file({ costCentre: 'CC-300', estimatedCost: yuan(20000) }, manager);
    expect(own.chain).toMatchObject([
      { roles: ['manager', 'cost_centre_owner'], approver: { id: director.id } },
    ]);

    const leaver = await hire(server, 'leaver', { managerId: director.id });
    await database.query('UPDATE people SET active = false WHERE id = $1', [leaver.id]);
    await database.query('UPDATE people SET manager_id = $1 WHERE id = $2', [leaver.id, traveller.id]);
    expect(names(await file())).toEqual(['director']);
    await database.query('UPDATE people SET manager_id = $1 WHERE id = $2', [traveller.id, leaver.id]);
    expect((await traveller.get('/me')).body.roles).toContain('approver');
    expect((await file({ destination: '西安' })).chain[0].approver.name).toContain('Admin');

    const top = await file({ destination: '东京' }, admin);
    expect((await decide(stranger, top)).body.status).toBe('approved');
  });

  test('a delegate decides only while the approver is away, and never their own', async () => {
    const deputy = await hire(server, 'deputy', { roles: ['approver'], managerId: manager.id });
    const away = (startDate, delegateId = deputy.id) =>
      manager.request('PUT', '/approvals/delegation', { delegateId, startDate, endDate: '2027-03-05' });
    const [request, own] = [await file(), await file({}, deputy)];
    expect((await away('2027-03-01', traveller.id)).status).toBe(400);
    await away('2027-03-02');
    expect((await decide(deputy, request)).status).toBe(404);

    await away('2027-03-01');
    expect([(await inbox(deputy, request)).length, (await inbox(deputy, own)).length]).toEqual([1, 0]);
    expect((await decide(deputy, own)).status).toBe(403);
    await decide(deputy, request);
    expect(await inbox(manager, request, 'decided')).toMatchObject([{ decidedBy: { name: 'deputy' } }]);
    expect((await manager.request('DELETE', '/approvals/delegation')).body.delegation).toBeNull();
  });

  test('two people who decide at once give exactly one outcome', async () => {
    const dates = { startDate: '2027-03-01', endDate: '2027-03-01' };
    await manager.request('PUT', '/approvals/delegation', { delegateId: director.id, ...dates });
    for (let round = 1; round <= 5; round++) {
      const request = await file({ purpose: `第${round}次` });
      const answers = await Promise.all([
        decide(manager, request),
        decide(director, request, 'reject', { comment: '不必去' }),
      ]);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      const { status } = answers.find((answer) => answer.status === 200).body;
      expect(steps(await read(request))).toEqual(['filed', status]);
    }
    expect(await eventsOf(traveller, 'request.decided')).toHaveLength(5);
    await manager.request('DELETE', '/approvals/delegation');
  });

  test('a decision and a run that files from the same conversation do not wait for each other', async () => {
    const conversation = await traveller.newConversation();
    const request = await file();
    const caller = await server.app.get(People).actingFor(traveller.id);
    let locked = false;
    const run = database.transaction(async () => {
      await database.query('UPDATE conversations SET title = $2 WHERE id = $1', [conversation, '出差']);
      locked = true;
      await database.query('SELECT pg_sleep(0.3)');
      return server.app.get(Filing).file(caller, { ...REQUEST, destination: '西安' }, conversation);
    });
    await eventually(() => locked);
    const [decided, filed] = await Promise.all([decide(manager, request), run]);
    expect([decided.body.status, filed.status]).toEqual(['approved', 'submitted']);
  });

  test('several are approved at once, and one that fails holds up none', async () => {
    const requests = [
      await file(),
      await approved({ destination: '广州' }),
      await file({ destination: '深圳' }),
    ];
    const { body } = await manager.post('/approvals/batch', { requests });
    expect(body.items.map(({ status, problem }) => status ?? problem.code)).toEqual([
      'approved',
      'request_approved',
      'approved',
    ]);
  });

  test('a silent approver is reminded after 24 hours, and gone over after 72', async () => {
    const request = await file();
    const [{ id }] = await inbox(manager, request);
    const work = `payload->>'approvalId' = '${id}'`;
    const hours = await database.query(
      `SELECT round(extract(epoch FROM due_at - now()) / 3600)::integer AS n FROM pending_work WHERE ${work} ORDER BY 1`,
    );
    expect(hours).toEqual([{ n: 24 }, { n: 72 }]);
    const fallDue = async (kind, step) => {
      await database.query(`UPDATE pending_work SET due_at = now() WHERE ${work} AND kind = $1`, [kind]);
      await eventually(async () => steps(await read(request)).includes(step));
    };

    await fallDue('approval.remind', 'reminded');
    expect(await eventsOf(manager, 'approval.overdue')).toMatchObject([{ data: { escalated: false } }]);
    await fallDue('approval.escalate', 'escalated');
    expect(await eventsOf(director, 'approval.overdue')).toMatchObject([{ data: { escalated: true } }]);
    expect(await inbox(director, request)).toMatchObject([{ escalatedFrom: { id: manager.id } }]);
    expect(await inbox(manager, request)).toHaveLength(1);
    expect(steps((await decide(director, request)).body)).toEqual([
      'filed',
      'reminded',
      'escalated',
      'approved',
    ]);
  });
});
