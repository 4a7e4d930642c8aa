import { NotFoundException } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { OpenAPIObject } from '@nestjs/swagger';
import type { Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { pinoHttp } from 'pino-http';
import { Histogram, Registry } from 'prom-client';
import { LOG, Problem, ProblemFilter, SchemaPipe, Settings, type Log } from '#platform';
import { MCP_PATH } from './mcp/mcp.controller.js';
import { MONITORING_PATHS } from './monitoring.controller.js';
import { describeApi } from './openapi.js';
import { servePortal } from './portal.js';
import { explainBody, jsonBodies } from './request-bodies.js';

const securityHeaders = ({ tiles }: Settings): RequestHandler =>
  helmet({
    // Not the defaults, which let styles and fonts come from any https site, and would send a portal that is served
    // over plain http to https for its own scripts.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // Ant Design writes its styles into the page.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', ...(tiles ? [new URL(tiles.url).origin] : [])],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        // No other page may lay itself over a Confirm button.
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: { includeSubDomains: false },
    // With `no-referrer`, a browser may send `Origin: null` to our own server.
    referrerPolicy: { policy: 'same-origin' },
  });

const neverCached: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

const onlyMonitoring: RequestHandler = (request, _response, next) => {
  const words = { zh: '这个进程只处理后台任务。', en: 'This process is a worker, and serves no API.' };
  next(MONITORING_PATHS.includes(request.path) ? undefined : new Problem(404, 'not_found', words));
};

function timeRequests(registry: Registry): RequestHandler {
  const durations = new Histogram({
    name: 'tripdesk_http_request_seconds',
    help: 'HTTP requests',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  return (request, response, next) => {
    const stopTimer = durations.startTimer();
    response.once('finish', () => {
      // The route's pattern, never the address: that holds ids, and has no end of values.
      const route = (request.route as { path: string } | undefined)?.path ?? 'other';
      stopTimer({ method: request.method, route, status: response.statusCode });
    });
    next();
  };
}

/** Everything between the port and the controllers, in order. */
export async function configureHttp(app: NestExpressApplication, servesApi: boolean): Promise<void> {
  const log = app.get<Log>(LOG);
  app.set('trust proxy', app.get(Settings).proxies);
  app.use(
    pinoHttp({
      logger: log,
      // No headers, which hold tokens, and no query, which may hold a sign-on code or what someone typed.
      serializers: {
        req: ({ method, url }: { method: string; url: string }) => ({ method, url: url.split('?')[0] }),
        res: ({ statusCode }: { statusCode: number }) => ({ statusCode }),
      },
    }),
    timeRequests(app.get(Registry)),
    securityHeaders(app.get(Settings)),
  );
  if (servesApi) servePortal(app);
  else app.use(onlyMonitoring);

  app.use(neverCached);
  app.useBodyParser('json', jsonBodies);
  app.use(explainBody);
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/api/openapi.json', (_request, response) => {
      response.json((document ??= describeApi(app)));
    });
  app.setGlobalPrefix('api/v1', { exclude: [...MONITORING_PATHS, MCP_PATH] });
  app.useGlobalPipes(new SchemaPipe());
  const problems = new ProblemFilter(log);
  app.useGlobalFilters(problems);
  await app.init();
  // Nest answers for unknown routes only under its prefix.
  app.use((request: Request, response: Response) =>
    problems.answer(new NotFoundException(), request, response),
  );
}
