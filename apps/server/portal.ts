import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { NextFunction, Request, Response } from 'express';
import { shippedPath } from '#shipped';

const NOT_A_PAGE = /^\/(api|assets|health|metrics|mcp|socket\.io)(\/|$)|\.\w+$/;

/** Serves the built portal, and its one page for every address that its router may own. */
export function servePortal(app: NestExpressApplication): void {
  const root = shippedPath('dist', 'portal');
  // Only these: an answer that holds a secret beside a user's text can leak it through its compressed size.
  app.use('/assets', compression());
  // The names of built assets carry a hash of their content.
  app.useStaticAssets(shippedPath('dist', 'portal', 'assets'), {
    prefix: '/assets',
    immutable: true,
    maxAge: '1y',
  });
  app.useStaticAssets(root);
  app.use((request: Request, response: Response, next: NextFunction) => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_A_PAGE.test(request.path)) next();
    else response.sendFile('index.html', { root });
  });
}
