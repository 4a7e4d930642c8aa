import { connectSandbox, openInventory, type Supplier } from '#suppliers';
import type { Instant, Words } from '#travel';
import type { Book } from './book/book.js';
import { openMemoryBook } from './book/memory-book.js';

/** The sandbox's MCP server and its client, joined inside this process. Closing it closes the book. */
export async function openSandbox(clock: () => Instant, book: Book = openMemoryBook()): Promise<Supplier> {
  // Loaded here, so that a process that reads only an inventory does not pay for the SDK.
  const [{ InMemoryTransport }, { createSandboxServer }] = await Promise.all([
    import('@modelcontextprotocol/sdk/inMemory.js'),
    import('./server.js'),
  ]);
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await createSandboxServer(clock, book).connect(serverEnd);
  const sandbox = await connectSandbox(clientEnd);
  return { ...sandbox, close: () => sandbox.close().finally(() => book.close()) };
}

/**
 * The inventory folder when one is given, else the sandbox, whose orders last only with a `databaseUrl`.
 * Throws an `InventoryError`.
 */
export async function openSupplier(
  { inventory, databaseUrl }: { inventory?: string | null; databaseUrl?: string },
  clock: () => Instant,
): Promise<Supplier & { warnings: Words[] }> {
  if (inventory) return openInventory(inventory, clock);
  const book = databaseUrl
    ? await (await import('./book/postgres-book.js')).openPostgresBook(databaseUrl)
    : openMemoryBook();
  return { ...(await openSandbox(clock, book)), warnings: [] };
}
