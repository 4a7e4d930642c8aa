import type { JournalEntry, RunEvent, RunStore, Step } from './journal.js';

/** For a run that need not outlive its process. */
export class MemoryRunStore implements RunStore {
  readonly entries: JournalEntry[] = [];
  readonly events: RunEvent[] = [];

  read(): Promise<JournalEntry[]> {
    return Promise.resolve([...this.entries]);
  }

  async commit({ entries, events, writes }: Step): Promise<void> {
    for (const write of writes) await write();
    this.entries.push(...entries);
    this.events.push(...events);
  }
}
