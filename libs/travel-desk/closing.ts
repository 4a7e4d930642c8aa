import type { Deed } from '#audit';
import type { DeskField, DeskResolution, NamedPerson } from '#contracts';
import type { Caller } from '#people';
import { Problem } from '#platform';
import type { Money } from '#travel';
import { TaskRecord } from './task.entity.js';

export interface TaskHandler {
  /** What closing it as `done` must state. */
  needs: DeskField[];
  /** It may also state who paid. */
  takesPayer?: true;
  /** Runs once, in the transaction that closes the task. A `Problem` leaves it open. */
  closed?(task: TaskRecord, resolution: DeskResolution, by: NamedPerson): Promise<void>;
}

export function checkResolution(
  resolution: DeskResolution,
  { amount }: TaskRecord,
  { needs, takesPayer }: TaskHandler,
): void {
  const missing = resolution.outcome === 'done' && needs.find((field) => !resolution[field]);
  if (missing) throw Problem.invalid(missing, { zh: '不能缺少', en: 'is missing' });
  if (resolution.paidBy && !takesPayer)
    throw Problem.invalid('paidBy', { zh: '不适用于这类任务', en: 'does not apply to this kind of task' });
  for (const field of ['price', 'fee'] as const) {
    const money = resolution[field];
    if (money && money.minor < 0)
      throw Problem.invalid(field, { zh: '不能是负数', en: 'must not be negative' });
    if (money && amount && money.currency !== amount.currency) {
      throw Problem.invalid(field, {
        zh: `币种应为 ${amount.currency}`,
        en: `must be in ${amount.currency}`,
      });
    }
  }
}

/** The admin's word settles a booking and its money, with no supplier's record behind it. */
export function closingOf(
  by: Caller,
  { id, kind, bookingId }: TaskRecord,
  { outcome, price, fee }: DeskResolution,
): Deed {
  const stated = (money?: Money | null): string | null =>
    money ? `${money.amount} ${money.currency}` : null;
  return {
    by,
    area: 'decisions',
    action: 'desk_task.closed',
    subject: { type: 'DeskTask', id },
    summary:
      outcome === 'done'
        ? { zh: '关闭了服务台任务：已办妥', en: 'Closed a travel-desk task as done' }
        : { zh: '关闭了服务台任务：未办成', en: 'Closed a travel-desk task as not done' },
    details: { kind, outcome, bookingId, price: stated(price), fee: stated(fee) },
  };
}
