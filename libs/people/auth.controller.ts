import { Body, Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import type { CookieOptions, Request, Response } from 'express';
import type { z } from 'zod';
import { loginSchema, meSchema, tokenSchema, type Me } from '#contracts';
import { Settings } from '#platform';
import { Can, Public, SignedIn } from './access.guard.js';
import { SESSION_COOKIE } from './authenticator.js';
import { Caller } from './caller.js';
import { People } from './people.js';
import { SESSION_MS, Sessions } from './sessions.js';
import { SignIn } from './sign-in.js';

@Controller()
export class AuthController {
  constructor(
    private readonly signIn: SignIn,
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly settings: Settings,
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
    response.cookie(SESSION_COOKIE, token, { ...this.cookieOptions(request), maxAge: SESSION_MS });
    return { token };
  }

  @Post('auth/logout')
  @HttpCode(204)
  @Can('end', 'Session', 'End this sign-in, and close its sockets')
  @ApiNoContentResponse()
  async logout(
    @SignedIn() caller: Caller,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    await this.sessions.end(caller);
    response.clearCookie(SESSION_COOKIE, this.cookieOptions(request));
  }

  @Get('me')
  @Can('read', 'Session', 'Who is signed in, or for whom the key acts')
  @ApiOkResponse({ standardSchema: meSchema })
  async me(@SignedIn() { person }: Caller): Promise<Me> {
    const me = meSchema.parse(person);
    return { ...me, roles: await this.people.rolesOf(person) };
  }

  private cookieOptions(request: Request): CookieOptions {
    const secure = request.secure || Boolean(this.settings.publicOrigin?.startsWith('https:'));
    return { httpOnly: true, sameSite: 'lax', secure };
  }
}
