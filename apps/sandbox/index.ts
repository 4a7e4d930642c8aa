import { connectSandbox, openInventory, type Supplier } from '#suppliers';
import type { Instant, Words } from '#travel';

/** The sandbox's MCP server and its client, joined inside this process. */
export async function openSandbox(clock: () => Instant): Promise<Supplier> {
  // Loaded here, so that a process that reads only an inventory does not pay for the SDK.
  const [{ InMemoryTransport }, { createSandboxServer }] = await Promise.all([
    import('@modelcontextprotocol/sdk/inMemory.js'),
    import('./server.js'),
  ]);
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await createSandboxServer(clock).connect(serverEnd);
  return connectSandbox(clientEnd);
}

/** The inventory folder when one is given, else the sandbox. Throws an `InventoryError`. */
export async function openSupplier(
  { inventory }: { inventory?: string | null },
  clock: () => Instant,
): Promise<Supplier & { warnings: Words[] }> {
  return inventory ? openInventory(inventory, clock) : { ...(await openSandbox(clock)), warnings: [] };
}
