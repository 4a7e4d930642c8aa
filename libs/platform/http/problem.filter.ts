import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Log } from '../log.js';
import { Problem } from './problem.js';

/** Null for a fault of the server's own. */
function problemOf(error: unknown): Problem | null {
  if (error instanceof Problem) return error;
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { status?: unknown } | null)?.status;
  if (status === 404) return Problem.notFound({ zh: '地址', en: 'route' });
  if (typeof status !== 'number' || status < 400 || status >= 500) return null;
  const { message } = error as Error;
  return new Problem(status, 'bad_request', {
    zh: `无法读取该请求：${message}`,
    en: `The request cannot be read: ${message}`,
  });
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(
      error,
      host.switchToHttp().getRequest<Request>(),
      host.switchToHttp().getResponse<Response>(),
    );
  }

  answer(error: unknown, request: Request, response: Response): void {
    const known = problemOf(error);
    if (!known)
      this.log.error({ err: error, method: request.method, path: request.path }, 'A request failed');
    if (response.headersSent) return void response.destroy();
    const problem = known ?? Problem.internal();
    response
      .status(problem.status)
      .set(problem.headers)
      .vary('Accept-Language')
      .type('application/problem+json')
      .json(problem.details(request.headers['accept-language']));
  }
}
