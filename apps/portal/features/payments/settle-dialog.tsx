import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Alert, Form, Input, Modal, Radio, type FormRule } from 'antd';
import { useId, type ReactNode } from 'react';
import {
  SETTLED_THROUGH,
  settlementSchema,
  type EmployeeBalance,
  type NamedPerson,
  type SettlementRequest,
} from '#contracts';
import type { Money } from '#travel';
import { api } from '../../shared/api.js';
import { SandboxBadge } from '../../shared/badge.js';
import { Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Failure } from '../preferences/parts.js';
import { moneyOf } from '../trips/fields.js';
import { directionWords, words } from './words.js';

type Typed = Pick<SettlementRequest, 'via' | 'reference'> & { amount: string };

interface SettleDialogProps {
  person: NamedPerson;
  balance: EmployeeBalance;
  onClose: () => void;
}

export function SettleDialog({ person, balance, onClose }: SettleDialogProps): ReactNode {
  const [say, id, client] = [useSay(), useId(), useQueryClient()];
  const { amount: open, direction, sandbox } = balance;
  const money = (amount = ''): Money | null | undefined => moneyOf({ amount, currency: open.currency });
  const settling = useMutation({
    mutationFn: (typed: Typed) =>
      api.post('/ledger/settlements', settlementSchema, {
        ...{ ...balance, ...typed },
        ...{ personId: person.id, amount: money(typed.amount) },
      }),
    onSuccess: async ({ repeated }) => {
      await client.invalidateQueries({ queryKey: ['ledger'] });
      if (!repeated) onClose();
    },
  });
  const withinBalance: FormRule = {
    validator: (_, typed?: string) => {
      const amount = money(typed);
      return amount && amount.minor > 0 && !amount.exceeds(open)
        ? Promise.resolve()
        : Promise.reject(new Error(say(words.upTo(open))));
    },
  };
  return (
    <Modal
      open
      title={say(words.settling(person.name))}
      width={460}
      okText={say(words.record)}
      okButtonProps={{ htmlType: 'submit', form: id }}
      confirmLoading={settling.isPending}
      cancelText={say(words.back)}
      onCancel={onClose}
    >
      <Form<Typed>
        id={id}
        name={id}
        layout="vertical"
        requiredMark={false}
        autoComplete="off"
        initialValues={{ amount: open.amount, via: direction === 'to_employee' ? 'expenses' : 'payroll' }}
        onFinish={settling.mutate}
      >
        <Form.Item>
          {say(directionWords[direction])} <Price of={open} /> {sandbox && <SandboxBadge />}
        </Form.Item>
        <Form.Item name="via" label={say(words.through)}>
          <Radio.Group
            aria-label={say(words.through)}
            options={Object.entries(SETTLED_THROUGH).map(([value, name]) => ({ value, label: say(name) }))}
          />
        </Form.Item>
        <Form.Item name="amount" label={say(words.amount)} rules={[withinBalance]}>
          <Input inputMode="decimal" maxLength={20} suffix={open.currency} />
        </Form.Item>
        <Form.Item
          name="reference"
          label={say(words.reference)}
          extra={say(words.onlyRecords)}
          rules={[{ required: true, whitespace: true, message: say(words.referenceNeeded) }]}
        >
          <Input maxLength={100} />
        </Form.Item>
      </Form>
      {settling.data?.repeated && <Alert type="info" showIcon title={say(words.recordedAlready)} />}
      <Failure of={settling.error} />
    </Modal>
  );
}
