import { Body, Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import type { z } from 'zod';
import { loginSchema, meSchema, tokenSchema, type Me } from '#contracts';
import { Can, Public, SignedIn } from './access.guard.js';
import { Caller } from './caller.js';
import { People } from './people.js';
import { SessionCookie } from './session-cookie.js';
import { Sessions } from './sessions.js';
import { SignIn } from './sign-in.js';

@Controller()
export class AuthController {
  constructor(
    private readonly signIn: SignIn,
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
  ) {}

  @Post('auth/login')
  @HttpCode(200)
  @Public('Sign in, for a Bearer token and a cookie that holds the same')
  @ApiOkResponse({ standardSchema: tokenSchema })
  async login(
    @Body({ schema: loginSchema }) { email, password }: z.infer<typeof loginSchema>,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<{ token: string }> {
    const token = await this.signIn.withPassword(email, password, request.ip ?? '');
    this.cookie.set(response, token);
    return { token };
  }

  @Post('auth/logout')
  @HttpCode(204)
  @Can('end', 'Session', 'End this sign-in, and close its sockets')
  @ApiNoContentResponse()
  async logout(@SignedIn() caller: Caller, @Res({ passthrough: true }) response: Response): Promise<void> {
    await this.sessions.end(caller);
    this.cookie.clear(response);
  }

  @Get('me')
  @Can('read', 'Session', 'Who is signed in, or for whom the key acts')
  @ApiOkResponse({ standardSchema: meSchema })
  async me(@SignedIn() { person }: Caller): Promise<Me> {
    const me = meSchema.parse(person);
    return { ...me, roles: await this.people.rolesOf(person) };
  }
}
