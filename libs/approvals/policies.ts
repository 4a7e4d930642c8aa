import { readFile } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import { readPolicy, type Policy } from '#policy';
import { shippedPath } from '#shipped';

const NAME = 'china.yaml';

/** The shipped policy, which has one version. */
@Injectable()
export class Policies {
  private readonly shipped = readFile(shippedPath('policies', NAME)).then((bytes) =>
    readPolicy({ name: NAME, bytes }, {}),
  );

  async current(): Promise<Policy> {
    return (await this.shipped).policy;
  }

  version(_number: number): Promise<Policy> {
    return this.current();
  }
}
