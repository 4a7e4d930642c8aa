import { Column, Like, Not, type EntityMetadata, type ObjectLiteral } from 'typeorm';
import type { Secrets } from '../secrets.js';
import type { Database } from './database.js';

interface Sealed {
  entity: unknown;
  property: string;
  placeOf(row: ObjectLiteral): string;
}

const SEALED: Sealed[] = [];

/**
 * A text column that holds what `Secrets.seal` gave, and that moves to a new master key with all the others.
 * `placeOf` gives the place that the row was sealed for.
 */
export function SealedColumn<Row extends ObjectLiteral>(
  placeOf: (row: Row) => string,
  options: { nullable?: boolean } = {},
): (prototype: Row, property: string) => void {
  return (prototype, property) => {
    SEALED.push({ entity: prototype.constructor, property, placeOf });
    Column('text', options)(prototype, property);
  };
}

export function sealedColumns({ manager }: Database): { table: string; name: string }[] {
  return manager.dataSource.entityMetadatas.flatMap(({ target, tableName, columns }) =>
    columns
      .filter(({ propertyName }) =>
        SEALED.some(({ entity, property }) => entity === target && property === propertyName),
      )
      .map(({ databaseName }) => ({ table: tableName, name: databaseName })),
  );
}

/** Of one column. */
export interface Resealing {
  table: string;
  moved: number;
  /** Values that could not be opened, by the id of the key that sealed them. */
  left: Map<string, number>;
}

async function resealColumn(
  { manager }: Database,
  secrets: Secrets,
  metadata: EntityMetadata,
  column: Sealed,
): Promise<Resealing> {
  const { property } = column;
  const result: Resealing = { table: metadata.tableName, moved: 0, left: new Map() };
  const records = manager.getRepository<ObjectLiteral>(metadata.target);
  const rows = await records.find({
    select: Object.fromEntries(metadata.columns.map(({ propertyName }) => [propertyName, true])),
    where: { [property]: Not(Like(`${secrets.keyId}.%`)) },
  });
  for (const row of rows) {
    const [sealed, place] = [String(row[property]), column.placeOf(row)];
    const text = secrets.tryOpen(sealed, place);
    if (text === null) {
      const [keyId = ''] = sealed.split('.');
      result.left.set(keyId, (result.left.get(keyId) ?? 0) + 1);
      continue;
    }
    // Only while it is unchanged: someone may have saved a newer value since it was read.
    const unchanged = { ...metadata.getEntityIdMap(row), [property]: sealed };
    const { affected } = await records.update(unchanged, { [property]: secrets.seal(text, place) });
    result.moved += affected ?? 0;
  }
  return result;
}

/** Moves what older keys sealed to the first key. It is safe to repeat, and beside running servers. */
export async function resealAll(database: Database, secrets: Secrets): Promise<Resealing[]> {
  const results: Resealing[] = [];
  for (const metadata of database.manager.dataSource.entityMetadatas) {
    for (const column of SEALED.filter(({ entity }) => entity === metadata.target))
      results.push(await resealColumn(database, secrets, metadata, column));
  }
  return results;
}
