import { Pages, type Book, type Row, type Store } from './book.js';

function storeOn(records: () => Map<string, string>): Store {
  return {
    get: (kind, ids) =>
      Promise.resolve(
        ids.flatMap((id): Row[] => {
          const json = records().get(`${kind}/${id}`);
          return json === undefined ? [] : [[id, json]];
        }),
      ),
    after: (kind, id, limit) =>
      Promise.resolve(
        [...records()]
          .filter(([path]) => path.startsWith(`${kind}/`) && path > `${kind}/${id}`)
          .map(([path, json]): Row => [path.slice(kind.length + 1), json])
          .sort(([one], [other]) => (one < other ? -1 : 1))
          .slice(0, limit),
      ),
    put: (kind, [id, json]) => Promise.resolve(void records().set(`${kind}/${id}`, json)),
  };
}

/** A book that ends with its process. */
export function openMemoryBook(): Book {
  let committed = new Map<string, string>();
  let lastWrite: Promise<unknown> = Promise.resolve();
  return {
    pages: new Pages(storeOn(() => committed)),
    write(work) {
      const written = lastWrite.then(async () => {
        const draft = new Map(committed);
        const result = await work(new Pages(storeOn(() => draft)));
        committed = draft;
        return result;
      });
      lastWrite = written.catch(() => undefined);
      return written;
    },
    close: () => Promise.resolve(),
  };
}
