import { NotFoundException } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { OpenAPIObject } from '@nestjs/swagger';
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import helmet from 'helmet';
import { pinoHttp } from 'pino-http';
import { Histogram, Registry } from 'prom-client';
import { causeOf, LOG, Problem, ProblemFilter, SchemaPipe, Settings, type Log } from '#platform';
import { MONITORING_PATHS } from './monitoring.controller.js';
import { describeApi } from './openapi.js';
import { servePortal } from './portal.js';

const MAX_BODY_BYTES = 1_000_000;

/** A payment notification is signed byte for byte, so the bytes are kept beside the parsed body. */
const jsonBodies = {
  limit: MAX_BODY_BYTES,
  verify: (request: Request, _response: Response, rawBody: Buffer) => Object.assign(request, { rawBody }),
};

const securityHeaders = helmet({
  // The default would send a portal that is served over plain http to https for its own scripts.
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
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

const explainBody: ErrorRequestHandler = (error: { type?: string }, _request, _response, next) => {
  if (error.type === 'entity.too.large') {
    next(
      new Problem(413, 'too_large', {
        zh: '请求体超过 1 MB 的上限。',
        en: 'The body is over the limit of 1 MB.',
      }),
    );
  } else if (error.type === 'entity.parse.failed') {
    const cause = causeOf(error);
    const words = { zh: `请求体不是有效的 JSON：${cause}`, en: `The body is not valid JSON: ${cause}` };
    next(new Problem(400, 'invalid_json', words));
  } else next(error);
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
      // No headers, which hold tokens.
      serializers: {
        req: ({ method, url }: { method: string; url: string }) => ({ method, url }),
        res: ({ statusCode }: { statusCode: number }) => ({ statusCode }),
      },
    }),
    timeRequests(app.get(Registry)),
    securityHeaders,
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
  app.setGlobalPrefix('api/v1', { exclude: MONITORING_PATHS });
  app.useGlobalPipes(new SchemaPipe());
  const problems = new ProblemFilter(log);
  app.useGlobalFilters(problems);
  await app.init();
  // Nest answers for unknown routes only under its prefix.
  app.use((request: Request, response: Response) =>
    problems.answer(new NotFoundException(), request, response),
  );
}
