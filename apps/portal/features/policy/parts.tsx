import { Alert, Button, Pagination } from 'antd';
import { useId, useRef, useState, type ReactNode } from 'react';
import styles from './policy.module.css';

export function Panel({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={`card ${styles.panel}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Failure({ of }: { of: Error | null }): ReactNode {
  return of && <Alert type="error" showIcon title={of.message} className={styles.lines} />;
}

interface PagedProps<Item> {
  items: readonly Item[];
  size: number;
  /** The index of an item whose page is turned to whenever it changes. */
  turnTo?: number;
  children: (items: Item[]) => ReactNode;
}

/** Renders one page of a long list. */
export function Paged<Item>({ items, size, turnTo, children }: PagedProps<Item>): ReactNode {
  const [turned, setTurned] = useState<{ page: number; to?: number }>({ page: 1 });
  if (turnTo !== turned.to) {
    setTurned({ page: turnTo === undefined ? turned.page : Math.floor(turnTo / size) + 1, to: turnTo });
  }
  const page = Math.max(1, Math.min(turned.page, Math.ceil(items.length / size)));
  return (
    <>
      {children(items.slice((page - 1) * size, page * size))}
      <Pagination
        hideOnSinglePage
        showLessItems
        size="small"
        showSizeChanger={false}
        current={page}
        pageSize={size}
        total={items.length}
        onChange={(next) => setTurned({ page: next, to: turnTo })}
      />
    </>
  );
}

interface FileButtonProps {
  label: string;
  accept: string;
  busy: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, busy, onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button loading={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
