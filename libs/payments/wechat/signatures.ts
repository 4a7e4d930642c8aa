import {
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  randomBytes,
  sign,
  verify,
  type KeyObject,
} from 'node:crypto';
import { readFileSync } from 'node:fs';
import { causeOf, type WechatPaySettings } from '#platform';

const FRESH_SECONDS = 300;
const TAG_BYTES = 16;

function readKey(setting: string, file: string, read: (pem: Buffer) => KeyObject): KeyObject {
  try {
    const key = read(readFileSync(file));
    if (key.asymmetricKeyType !== 'rsa') throw new Error('it is another kind of key');
    return key;
  } catch (error) {
    throw new Error(`${setting} must name a PEM file with an RSA key: ${causeOf(error)}`, { cause: error });
  }
}

/** The cryptography of WeChat Pay's API v3. Its timestamps are on the wall clock. */
export class Signatures {
  private readonly privateKey: KeyObject;
  private readonly publicKey: KeyObject;

  constructor(private readonly settings: WechatPaySettings) {
    this.privateKey = readKey('WECHATPAY_PRIVATE_KEY_FILE', settings.privateKeyFile, createPrivateKey);
    this.publicKey = readKey('WECHATPAY_PUBLIC_KEY_FILE', settings.publicKeyFile, createPublicKey);
  }

  /** `path` includes the query string. */
  authorization(method: string, path: string, body: string): string {
    const { merchantId, certificateSerial } = this.settings;
    const [timestamp, nonce] = [Math.floor(Date.now() / 1000), randomBytes(16).toString('hex')];
    const signed = Buffer.from(`${method}\n${path}\n${timestamp}\n${nonce}\n${body}\n`);
    const signature = sign('sha256', signed, this.privateKey).toString('base64');
    return `WECHATPAY2-SHA256-RSA2048 mchid="${merchantId}",nonce_str="${nonce}",timestamp="${timestamp}",serial_no="${certificateSerial}",signature="${signature}"`;
  }

  /** Throws unless WeChat Pay signed these very bytes within five minutes of now. */
  verify(header: (name: string) => string | null | undefined, body: Buffer): void {
    const [timestamp, nonce, signature, serial] = ['Timestamp', 'Nonce', 'Signature', 'Serial'].map((name) =>
      header(`Wechatpay-${name}`),
    );
    if (!timestamp || !nonce || !signature) throw new Error('The message is not signed');
    if (serial !== this.settings.publicKeyId) throw new Error('The message is signed with an unknown key');
    const fresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= FRESH_SECONDS;
    if (!fresh) throw new Error('The message’s timestamp is more than five minutes off');
    const signed = Buffer.concat([Buffer.from(`${timestamp}\n${nonce}\n`), body, Buffer.from('\n')]);
    if (!verify('sha256', signed, this.publicKey, Buffer.from(signature, 'base64'))) {
      throw new Error('The message’s signature is wrong');
    }
  }

  decrypt(resource: { ciphertext: string; nonce: string; associated_data?: string | null }): string {
    const sealed = Buffer.from(resource.ciphertext, 'base64');
    const decipher = createDecipheriv('aes-256-gcm', this.settings.apiV3Key, resource.nonce, {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(resource.associated_data ?? '')).setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]).toString();
  }
}
