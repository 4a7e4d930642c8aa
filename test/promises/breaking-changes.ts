import { schemaBreaks, type Side } from './breaking-schemas.js';

/** Compares each entry of `was` with its namesake, which must still be there. */
function kept(was = {}, is = {}, at: string, compare): string[] {
  return Object.entries(was).flatMap(([name, entry]) => {
    const here = `${at} ${name}`.trim();
    return name in is ? compare(entry, is[name], here) : `${here} was removed`;
  });
}

const contentBreaks = (was, is, side: Side, at: string) =>
  kept(was?.content, is?.content, at, (old, now) =>
    schemaBreaks(old.schema ?? {}, now.schema ?? {}, side, at),
  );

/** A path's parameters are positional, so their names are no promise. */
function routesOf({ paths, security }) {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const slots = path.match(/{\w+}/g) ?? [];
      const parameters = (operation.parameters ?? []).map((each) => [
        `${each.in} ${each.in === 'path' ? slots.indexOf(`{${each.name}}`) + 1 : each.name}`,
        each,
      ]);
      const route = { security, ...operation, parameters: Object.fromEntries(parameters) };
      return [`${method.toUpperCase()} ${path.replace(/{\w+}/g, '{}')}`, route];
    }),
  );
  return Object.fromEntries(routes);
}

function inputBreaks(was, is, at: string): string[] {
  const demanded = (route) => ({ ...route.parameters, body: route.requestBody });
  const newlyRequired = Object.entries(demanded(is))
    .filter(([name, input]) => input?.required && input.in !== 'path' && !demanded(was)[name]?.required)
    .map(([name]) => `${at} ${name} is now required`);
  return [
    ...newlyRequired,
    ...kept(was.parameters, is.parameters, at, (old, now, here) =>
      schemaBreaks(old.schema ?? {}, now.schema ?? {}, 'input', here),
    ),
    ...contentBreaks(was.requestBody, is.requestBody, 'input', `${at} body`),
  ];
}

const changed = (was, is, at: string) =>
  JSON.stringify(was) === JSON.stringify(is) ? [] : [`${at} changed`];

function routeBreaks(was, is, at: string): string[] {
  const lostScopes = (was['x-scopes'] ?? []).filter((scope) => !is['x-scopes']?.includes(scope));
  return [
    ...changed(was.security, is.security, `${at} security`),
    ...changed(was['x-permission'], is['x-permission'], `${at} permission`),
    ...lostScopes.map((scope) => `${at} is closed to the scope ${scope}`),
    ...inputBreaks(was, is, at),
    ...kept(was.responses, is.responses, `${at} response`, (old, now, here) =>
      contentBreaks(old, now, 'output', here),
    ),
  ];
}

/** One line for each way in which a program written against the OpenAPI document `was` could fail on `is`. */
export function breakingChanges(was, is): string[] {
  const outputs = (old, now, at) => schemaBreaks(old, now, 'output', at);
  return [
    ...kept(routesOf(was), routesOf(is), '', routeBreaks),
    ...kept(was.components.securitySchemes, is.components.securitySchemes, 'sign-in by', changed),
    ...kept(was.components.schemas, is.components.schemas, 'schema', outputs),
    ...kept(was['x-events'], is['x-events'], 'event', outputs),
  ];
}
