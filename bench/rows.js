/** An SQL expression for the id of the `number`th record of a kind. */
export const idOf = (kind, number) => `md5('${kind}' || (${number}))::uuid`;
export const emailOf = (number) => `sample-${number}@example.com`;

/**
 * Inserts `count` copies of the samples in one statement. `changes` gives columns as SQL, in which `n` is the
 * copy's number and `s` the sample; null leaves a column to its default.
 */
export function copyRows(install, table, samples, count, changes) {
  const columns = Object.keys(samples[0]).filter((column) => changes[column] !== null);
  return install.query(
    `WITH s AS MATERIALIZED (SELECT * FROM json_populate_recordset(NULL::${table}, $1))
     INSERT INTO ${table} (${columns.map((column) => `"${column}"`)})
     SELECT ${columns.map((column) => changes[column] ?? `s."${column}"`)} FROM generate_series(0, ${count - 1}) n, s`,
    [JSON.stringify(samples)],
  );
}

export async function rowsOf(install, table, condition, values) {
  const rows = await install.query(`SELECT to_json(t) AS row FROM ${table} t WHERE ${condition}`, values);
  if (rows.length === 0) throw new Error(`There is no sample in ${table}`);
  return rows.map(({ row }) => row);
}

/** Copies of the demo's colleague, each of whom may also approve. */
export async function addPeople(install, count) {
  await copyRows(
    install,
    'people',
    await rowsOf(install, 'people', `email = 'colleague@example.com'`),
    count,
    {
      id: idOf('person', 'n'),
      email: `'sample-' || n || '@example.com'`,
      name: `'Sample ' || n`,
      roles: `ARRAY['employee', 'approver']`,
      staff_number: null,
      sample: 'false',
    },
  );
}
