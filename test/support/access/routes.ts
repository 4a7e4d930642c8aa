/** The route table, read from the running server. */
export async function routesOf({ url, app }) {
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path.replace('/api/v1', '')}`,
      method: method.toUpperCase(),
      path,
      isPublic: operation.security?.length === 0,
      permission: operation['x-permission'],
      scopes: operation['x-scopes'],
      query: (operation.parameters ?? []).filter((each) => each.in === 'query' && each.required),
      body: operation.requestBody?.content?.['application/json']?.schema,
    })),
  );
  // From Express itself, so that a route cannot hide by staying out of the document.
  const served = app
    .getHttpAdapter()
    .getInstance()
    // Nest adds a layer for every method to each path outside the prefix.
    .router.stack.filter(({ route }) => !(route?.methods.trace && route.path in paths))
    .flatMap(({ route }) =>
      Object.keys(route?.methods ?? {}).map(
        (method) => `${method.toUpperCase()} ${route.path.replace('/api/v1', '').replace(/:(\w+)/g, '{$1}')}`,
      ),
    );
  return { routes, served };
}

const FORMATS = { date: '2027-03-20', 'date-time': '2027-03-20T09:00:00+08:00', email: 'nobody@example.com' };

/** The least that a JSON Schema asks for. A field that `known` names takes that value. */
export function exampleOf(schema, known = {}, field = '') {
  if (field in known) return known[field];
  const [alternative] = schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [];
  if (alternative) return exampleOf(alternative, known, field);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((name) => [name, exampleOf(schema.properties[name], known, name)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => exampleOf(schema.items, known));
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 0, 0);
    case 'boolean':
      return true;
    default:
      return FORMATS[schema.format] ?? 'x'.repeat(schema.minLength || 1);
  }
}
