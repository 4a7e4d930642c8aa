import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiExtension, ApiOperation } from '@nestjs/swagger';
import type { Request } from 'express';
import { Authenticator } from './authenticator.js';
import type { Caller } from './caller.js';
import { scopesFor } from './keys/scopes.js';
import { RequestLimits } from './request-limits.js';

const ACCESS = Symbol('access');
const READS = new Set(['GET', 'HEAD']);

type Access = 'public' | { action: string; subject: string };
type SignedRequest = Request & { caller?: Caller };

/** The route needs no sign-in. `summary` describes it in the OpenAPI document. */
export function Public(summary: string): MethodDecorator {
  return applyDecorators(SetMetadata(ACCESS, 'public'), ApiOperation({ summary, security: [] }));
}

/** The route needs this permission for some record; its service then checks the record in hand. */
export function Can(action: string, subject: string, summary: string): MethodDecorator {
  return applyDecorators(
    SetMetadata(ACCESS, { action, subject }),
    ApiOperation({ summary }),
    ApiExtension('x-permission', `${action} ${subject}`),
    ApiExtension('x-scopes', scopesFor(action, subject)),
  );
}

export const SignedIn = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<SignedRequest>().caller,
);

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
    private readonly limits: RequestLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (!access) throw new Error(`The route ${context.getHandler().name} declares neither @Can nor @Public`);
    const request = context.switchToHttp().getRequest<SignedRequest>();
    const writes = !READS.has(request.method);
    if (access === 'public') {
      // Or another site's page could sign its visitor in to an account of its own.
      if (writes) this.authenticator.requireOwnOrigin(request.headers);
      return true;
    }
    request.caller = await this.authenticator.authenticate(request.headers, { checkOrigin: writes });
    await this.limits.count(request.caller, writes ? 'write' : 'read');
    request.caller.must(access.action, access.subject);
    return true;
  }
}
