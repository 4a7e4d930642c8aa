import { useMutation } from '@tanstack/react-query';
import { Form, Input, Modal, Radio, type FormRule } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import {
  deskResolutionSchema,
  deskTaskSchema,
  type DeskField,
  type DeskResolution,
  type DeskTask,
} from '#contracts';
import type { Money } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure } from '../preferences/parts.js';
import { moneyOf } from '../trips/fields.js';
import { useCurrency } from '../trips/queries.js';
import { refreshTasks } from './queries.js';
import { fieldWords, payerWords, words } from './words.js';

type Typed = Partial<Record<DeskField, string>> & Pick<DeskResolution, 'paidBy'>;

/** No price is filled in beforehand: it is to be read from the ticket, not accepted unseen. */
export function CloseDialog({ task, onClose }: { task: DeskTask; onClose: () => void }): ReactNode {
  const [say, id, usual] = [useSay(), useId(), useCurrency()];
  const currency = task.amount?.currency ?? usual;
  const [outcome, setOutcome] = useState<DeskResolution['outcome']>('done');
  const needs: DeskField[] = outcome === 'done' ? task.needs : ['note'];
  const money = (amount = ''): Money | null | undefined => moneyOf({ amount, currency });
  const closing = useMutation({
    mutationFn: ({ reference, price, fee, note, paidBy }: Typed) =>
      api.post(`/travel-desk/tasks/${task.id}/resolution`, deskTaskSchema, {
        ...{ outcome, reference, paidBy, price: money(price), fee: money(fee) },
        note: note?.trim() ? note : null,
      }),
    onSuccess: refreshTasks,
  });
  const needed: FormRule = { required: true, whitespace: true, message: say(words.needed) };
  const anAmount: FormRule = {
    validator: (_, typed?: string) =>
      money(typed) === undefined ? Promise.reject(new Error(say(words.notAnAmount))) : Promise.resolve(),
  };
  return (
    <Modal
      open
      title={say(task.title)}
      width={460}
      okText={say(words.close)}
      okButtonProps={{ htmlType: 'submit', form: id }}
      confirmLoading={closing.isPending}
      cancelText={say(words.back)}
      onCancel={onClose}
    >
      <Form<Typed>
        id={id}
        name={id}
        layout="vertical"
        requiredMark={false}
        autoComplete="off"
        onFinish={closing.mutate}
      >
        <Form.Item>
          <Radio.Group
            aria-label={say(words.outcome)}
            options={deskResolutionSchema.shape.outcome.options.map((value) => ({
              value,
              label: say(words[value]),
            }))}
            value={outcome}
            onChange={({ target }) => setOutcome(target.value as typeof outcome)}
          />
        </Form.Item>
        {needs.includes('reference') && (
          <Form.Item name="reference" label={say(fieldWords.reference)} rules={[needed]}>
            <Input maxLength={200} />
          </Form.Item>
        )}
        {(['price', 'fee'] as const)
          .filter((field) => needs.includes(field))
          .map((field) => (
            <Form.Item
              key={field}
              name={field}
              label={say(fieldWords[field])}
              extra={say(words.forEveryone)}
              rules={[needed, anAmount]}
            >
              <Input inputMode="decimal" maxLength={20} suffix={currency} />
            </Form.Item>
          ))}
        {task.kind === 'change' && outcome === 'done' && (
          <Form.Item
            name="paidBy"
            label={say(words.paidBy)}
            extra={say(words.paidByHint)}
            initialValue="company"
          >
            <Radio.Group
              aria-label={say(words.paidBy)}
              options={Object.entries(payerWords).map(([value, name]) => ({ value, label: say(name) }))}
            />
          </Form.Item>
        )}
        <Form.Item
          name="note"
          label={say(fieldWords.note)}
          extra={say(words.final)}
          rules={needs.includes('note') ? [needed] : []}
        >
          <Input.TextArea rows={2} maxLength={2000} />
        </Form.Item>
      </Form>
      <Failure of={closing.error} />
    </Modal>
  );
}
