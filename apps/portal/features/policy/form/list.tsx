import { ArrowUpOutlined, DeleteOutlined, PlusOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Dropdown, Input } from 'antd';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { PolicyField } from '#contracts';
import { useLanguage, useSay } from '../../../shared/language.js';
import { listOf, objectOf } from '../document.js';
import { Paged } from '../parts.js';
import { Amounts } from './amounts.js';
import { blankOf, emptied, useProblems, type FieldProps } from './context.js';
import { Faults } from './faults.js';
import styles from './form.module.css';
import { isRate, summaryOf } from './summary.js';
import { words } from './words.js';

const PAGE_SIZE = 15;

interface Nesting {
  Fields: ComponentType<Omit<FieldProps, 'field'> & { fields: PolicyField[] }>;
}

interface ItemProps extends FieldProps, Nesting {
  open: boolean;
  onToggle: () => void;
  onRemove: () => void;
  onMoveUp: (() => void) | undefined;
}

/** A rate shows its amounts without being opened. */
function Item({
  field,
  path,
  value,
  onChange,
  open,
  onToggle,
  onRemove,
  onMoveUp,
  Fields,
}: ItemProps): ReactNode {
  const say = useSay();
  const summary = summaryOf(field, value, useLanguage());
  const problems = useProblems(path);
  const item = objectOf(value);
  const inHead = (key: unknown): boolean => key === undefined || (isRate(field) && key === 'amount');
  return (
    <li className={styles.item} data-faulty={problems.length > 0}>
      <div className={styles.itemHead}>
        <button type="button" className={styles.opener} aria-expanded={open} onClick={onToggle}>
          <RightOutlined aria-hidden rotate={open ? 90 : 0} />
          {summary}
        </button>
        {isRate(field) && (
          <Amounts label={summary} value={item.amount} onChange={(amount) => onChange({ ...item, amount })} />
        )}
        <span>
          <Button
            type="text"
            aria-label={say(words.moveUp(summary))}
            disabled={!onMoveUp}
            icon={<ArrowUpOutlined aria-hidden />}
            onClick={onMoveUp}
          />
          <Button
            type="text"
            aria-label={say(words.remove(summary))}
            icon={<DeleteOutlined aria-hidden />}
            onClick={onRemove}
          />
        </span>
        <Faults of={problems.filter((problem) => inHead(problem.path[path.length]))} />
      </div>
      {open && (
        <div className={styles.itemBody}>
          <Fields
            fields={(field.fields ?? []).filter(({ key }) => !inHead(key))}
            path={path}
            value={value}
            onChange={onChange}
          />
        </div>
      )}
    </li>
  );
}

function AddButton({ item, onAdd }: { item: PolicyField; onAdd: (value: unknown) => void }): ReactNode {
  const say = useSay();
  const button = (onClick?: () => void): ReactNode => (
    <Button
      size="small"
      icon={<PlusOutlined aria-hidden />}
      aria-label={say(words.addTo(say(item.label)))}
      onClick={onClick}
    >
      {say(words.add)}
    </Button>
  );
  if (item.control !== 'kinds') return button(() => onAdd(blankOf(item)));
  const items = (item.fields ?? []).map((kind) => ({
    key: kind.key,
    label: say(kind.label),
    onClick: () => onAdd({ ...objectOf(blankOf(kind)), kind: kind.key, title: kind.label }),
  }));
  return (
    <Dropdown autoFocus menu={{ items }} trigger={['click']}>
      {button()}
    </Dropdown>
  );
}

/** Folded items, a page at a time, so that a list of thousands stays quick. */
export function List({ field, path, value, onChange, Fields }: FieldProps & Nesting): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const items = listOf(value);
  const faulty = useProblems(path).flatMap((problem) => problem.path[path.length] ?? []);
  const [opened, setOpened] = useState<number | null>(null);
  const [filter, setFilter] = useState('');
  const [item] = field.fields ?? [];
  if (!item) return null;

  const shapeOf = (each: unknown): PolicyField =>
    (item.control === 'kinds' ? item.fields?.find(({ key }) => key === objectOf(each).kind) : null) ?? item;
  const rearrange = (next: unknown[], open: number | null): void => {
    setOpened(open);
    onChange(next.length === 0 && field.empty ? emptied(field) : next);
  };
  const wanted = filter.trim().toLowerCase();
  const shown = [...items.keys()].filter(
    (at) =>
      !wanted ||
      at === opened ||
      faulty.includes(at) ||
      summaryOf(shapeOf(items[at]), items[at], language).toLowerCase().includes(wanted),
  );
  const turnTo = shown.findIndex((at) => at === (faulty[0] ?? opened));
  return (
    <>
      {(items.length > PAGE_SIZE || filter) && (
        <Input
          allowClear
          className={styles.adder}
          aria-label={say(words.filter(items.length))}
          placeholder={say(words.filter(items.length))}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <Paged items={shown} size={PAGE_SIZE} turnTo={turnTo < 0 ? undefined : turnTo}>
        {(page) => (
          <ul className={styles.items}>
            {page.map((at) => (
              <Item
                key={at}
                Fields={Fields}
                field={shapeOf(items[at])}
                path={[...path, at]}
                value={items[at]}
                open={at === opened || faulty.includes(at)}
                onToggle={() => setOpened(at === opened ? null : at)}
                onChange={(next) => {
                  // So that it stays open while its faults are mended and saved.
                  if (faulty.includes(at)) setOpened(at);
                  onChange(items.with(at, next));
                }}
                onRemove={() => rearrange(items.toSpliced(at, 1), null)}
                onMoveUp={
                  at > 0
                    ? () => rearrange(items.toSpliced(at - 1, 2, items[at], items[at - 1]), null)
                    : undefined
                }
              />
            ))}
          </ul>
        )}
      </Paged>
      <div>
        <AddButton item={item} onAdd={(added) => rearrange([...items, added], items.length)} />
      </div>
    </>
  );
}
