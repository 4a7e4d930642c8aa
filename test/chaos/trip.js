import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Dice, inTurn } from '../../dist/apps/sandbox/dice.js';
import { addDays, TRIP_LIMITS } from '../../dist/libs/travel/index.js';
import { until } from './children.js';

const CITIES = ['上海', '南京', '杭州', '武汉', '西安', '深圳'];
/** They set out together every four days, each to another city, so an order shows by its city and date whose it is. */
export const HEADCOUNT = CITIES.length;
const [FIRST_DAY, DAYS_APART] = [12, 4];
export const MOST_TRIPS = HEADCOUNT * Math.floor((TRIP_LIMITS.daysAhead - FIRST_DAY) / DAYS_APART);
const ANSWERS = ['confirm', 'twice', 'confirm', 'twice', 'confirm', 'decline', 'confirm', 'twice', 'confirm'];
const TROUBLES = [
  null,
  'soldOut',
  'answerDropped',
  null,
  'repriced',
  'answerDropped',
  'soldOut',
  'requestDropped',
];

function inChinese(date) {
  const [year, month, day] = date.split('-').map(Number);
  return `${year}年${month}月${day}日`;
}

/** One traveller's way through the public API, from a sentence to the end of its purchase. */
export class Trip {
  /** The cards whose confirmation the API accepted. No other may lead to an order. */
  confirmed = [];
  declined = 0;
  paidShare = false;
  resent = false;
  events = [];
  card = null;
  /** Why it could not go on; null when it could. */
  failure = null;

  constructor(number, { seed, people, sandbox }) {
    Object.assign(this, { number, people, sandbox, dice: new Dice(seed, 'trip', number) });
    const outing = Math.floor(number / HEADCOUNT);
    this.traveller = inTurn(people.travellers, number);
    this.city = inTurn(CITIES, number + outing);
    this.start = addDays(new Date().toISOString().slice(0, 10), FIRST_DAY + outing * DAYS_APART);
    // In turn, so that a short run meets each kind. The lists differ in length, so a long one meets each pair.
    const turn = number + new Dice(seed).whole(0, 71);
    [this.answer, this.trouble] = [inTurn(ANSWERS, turn), inTurn(TROUBLES, turn)];
  }

  /** The status of its purchase, as the conversation last told it. */
  get status() {
    return this.events.findLast(({ type }) => type === 'purchase.updated')?.data.status ?? null;
  }

  get mayFail() {
    return this.trouble === 'soldOut' || this.trouble === 'repriced';
  }

  async #news() {
    const path = `/conversations/${this.conversationId}/events?after=${this.events.at(-1)?.seq ?? 0}`;
    const { items } = await this.traveller.get(path);
    this.events.push(...items);
    if (items.length === 0) await sleep(400);
    return items;
  }

  /** Gives the data of the run's event of this type, or throws with what was said instead. */
  async #say(text, type) {
    const path = `/conversations/${this.conversationId}/messages`;
    const { runId } = await this.traveller.post(path, { clientMessageId: randomUUID(), text });
    const ofRun = (wanted) =>
      this.events.findLast((event) => event.runId === runId && event.type === wanted)?.data;
    while (!ofRun('run.finished')) await this.#news();
    if (ofRun(type)) return ofRun(type);
    // Three kills at one step look like a message that crashes workers. It is given up, and its sender is asked to send it again.
    if (ofRun('run.finished').outcome === 'failed' && !this.resent) {
      this.resent = true;
      return this.#say(text, type);
    }
    throw new Error(
      `「${text}」 gave no ${type}: ${ofRun('run.finished').error?.en ?? ofRun('agent.replied')?.text}`,
    );
  }

  async #getApproval({ id: planId, proposals }) {
    const { approver, admin } = this.people;
    const submission = { planId, label: proposals[0].labels[0], purpose: `Chaos trip ${this.number}` };
    const { needsReason, reasons } = await this.traveller.post(
      '/travel-requests/from-plan/preview',
      submission,
    );
    const reason = needsReason && { reasonCode: reasons[0].code, reasonNote: 'Chaos run' };
    const { id, status } = await this.traveller.post('/travel-requests/from-plan', {
      ...submission,
      ...reason,
    });
    if (status === 'approved') return;
    for (const person of [approver, admin]) {
      const { body } = await person.request('POST', `/travel-requests/${id}/decision`, {
        decision: 'approve',
      });
      if (body.status === 'approved') return;
    }
  }

  /** Plans, has the plan approved, and asks for its card. */
  async prepare() {
    this.conversationId = (await this.traveller.post('/conversations')).id;
    const [out, back] = [this.start, addDays(this.start, this.dice.whole(1, 2))].map(inChinese);
    const plan = await this.#say(`${out}从北京去${this.city}出差，${back}回北京`, 'plan.presented');
    [this.proposal] = plan.proposals;
    if (!this.proposal) throw new Error(`The plan is ${plan.status}`);
    await this.#getApproval(plan);
    this.card = await this.#say('就订第一个方案', 'confirmation.requested');
  }

  async #decide(card, answer) {
    const decision = answer === 'decline' ? answer : 'confirm';
    const send = () => this.traveller.request('POST', `/confirmations/${card.id}`, { decision });
    const answers = await Promise.all(answer === 'twice' ? [send(), send()] : [send()]);
    const refusal = answers.find(({ ok }) => !ok);
    if (refusal) throw new Error(`Its answer "${answer}" was refused: ${refusal.body.detail}`);
    if (answer === 'decline') this.declined += 1;
    else this.confirmed.push(card);
  }

  async #pay({ id }) {
    const send = () => this.traveller.request('POST', `/payments/${id}/sandbox-payment`, {});
    const [{ ok, body }] = await Promise.all([send(), send()]).then((both) =>
      both.sort((one, other) => other.ok - one.ok),
    );
    if (!ok) throw new Error(`Its share could not be paid: ${body.detail}`);
    this.paidShare = true;
  }

  /** Uses one of the sandbox's controls, as soon as PostgreSQL is up. */
  #steer(control, ...args) {
    return until("the sandbox's book", () => this.sandbox[control](...args).then(() => true));
  }

  /** Answers the card and any replacement and pays any share, while its trouble strikes, until the purchase has ended. */
  async buy() {
    if (!this.card) await this.prepare();
    const { legs, stays } = this.proposal;
    // A room's id is the same on every date, so only a ride can sell out for this trip alone.
    const [ride, { offerId }] = [this.dice.pick(legs), this.dice.pick([...legs, ...stays])];
    if (this.trouble === 'answerDropped') await this.#steer('dropAnswers', 'order', { offerId, times: 2 });
    if (this.trouble === 'requestDropped') await this.#steer('dropRequests', 'order', { offerId });

    await this.#decide(this.card, this.answer);
    if (this.answer === 'decline') return;
    if (this.trouble === 'soldOut') await this.#steer('sellOut', ride.offerId);
    if (this.trouble === 'repriced') await this.#steer('reprice', ride.offerId, 20);

    const seen = new Set([this.card.id]);
    while (!['done', 'undone'].includes(this.status)) {
      for (const { type, data } of await this.#news()) {
        const asks =
          type === 'confirmation.requested' || (type === 'payment.updated' && data.status === 'pending');
        if (!asks || seen.has(data.id)) continue;
        seen.add(data.id);
        if (type === 'payment.updated') await this.#pay(data);
        else await this.#decide(data, this.dice.pick(['confirm', 'twice', 'decline']));
      }
    }
  }
}
