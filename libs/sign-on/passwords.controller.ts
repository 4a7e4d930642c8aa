import { Body, Controller, HttpCode, Ip, Param, Post, Put, Res } from '@nestjs/common';
import {
  ApiAcceptedResponse,
  ApiCreatedResponse,
  ApiNoContentResponse,
  ApiOkResponse,
} from '@nestjs/swagger';
import type { Response } from 'express';
import {
  linkHolderSchema,
  linkTokenSchema,
  newPasswordSchema,
  passwordChangeSchema,
  passwordLinkSchema,
  resetRequestSchema,
  tokenSchema,
  type LinkHolder,
  type LinkToken,
  type NewPassword,
  type PasswordChange,
  type PasswordLink,
  type ResetRequest,
} from '#contracts';
import { Caller, Can, Public, SessionCookie, SignedIn } from '#people';
import { PasswordLinks } from './password-links.js';
import { Passwords } from './passwords.js';

/** A link's token travels in the body, never in an address, which proxies log. */
@Controller()
export class PasswordsController {
  constructor(
    private readonly passwords: Passwords,
    private readonly links: PasswordLinks,
    private readonly cookie: SessionCookie,
  ) {}

  @Put('me/password')
  @HttpCode(204)
  @Can('change', 'Password', 'Change your password, and end your other sign-ins')
  @ApiNoContentResponse()
  change(
    @SignedIn() caller: Caller,
    @Body({ schema: passwordChangeSchema }) change: PasswordChange,
  ): Promise<void> {
    return this.passwords.change(caller, change);
  }

  @Post('people/:id/password-link')
  @Can('write', 'SignOn', 'Invite someone, or let them reset their password')
  @ApiCreatedResponse({ standardSchema: passwordLinkSchema })
  invite(@SignedIn() caller: Caller, @Param('id') id: string): Promise<PasswordLink> {
    return this.links.invite(id, caller);
  }

  @Post('auth/password-resets')
  @HttpCode(202)
  @Public('Ask for a reset link by email; the answer is the same for every address')
  @ApiAcceptedResponse()
  askForReset(
    @Body({ schema: resetRequestSchema }) request: ResetRequest,
    @Ip() address: string,
  ): Promise<void> {
    return this.links.askForReset(request, address);
  }

  @Post('auth/password-link')
  @HttpCode(200)
  @Public('Say whose a link is, without using it up')
  @ApiOkResponse({ standardSchema: linkHolderSchema })
  holder(@Body({ schema: linkTokenSchema }) { token }: LinkToken): Promise<LinkHolder> {
    return this.links.holderOf(token);
  }

  @Post('auth/password')
  @HttpCode(200)
  @Public('Set a password with a link’s token, end every other sign-in, and sign in')
  @ApiOkResponse({ standardSchema: tokenSchema })
  async redeem(
    @Body({ schema: newPasswordSchema }) chosen: NewPassword,
    @Res({ passthrough: true }) response: Response,
  ): Promise<{ token: string }> {
    const token = await this.links.redeem(chosen);
    this.cookie.set(response, token);
    return { token };
  }
}
