import { MOST_CONNECTIONS } from '#contracts';
import { Problem } from '#platform';
import type { Service } from '#suppliers';
import type { Words } from '#travel';

export const CONNECTION: Words = { zh: '连接', en: 'connection' };

export function unknownService(services: Service[]): Problem {
  const names = services.map(({ name }) => name).join(', ');
  return Problem.invalid('service', { zh: `必须是以下之一：${names}`, en: `must be one of ${names}` });
}

export function addressNeeded({ title }: Service): Problem {
  return Problem.invalid('address', {
    zh: `${title.zh}没有默认地址，请填写`,
    en: `is missing, and ${title.en} has no default`,
  });
}

export function nameNeeded(): Problem {
  return Problem.invalid('name', {
    zh: '不能缺少，因为此服务可以连接多个',
    en: 'is missing, and this service can be connected more than once',
  });
}

export function takesNoKey({ title }: Service): Problem {
  return Problem.invalid('key', { zh: `${title.zh}不需要密钥`, en: `${title.en} takes none` });
}

export function keyNeededAgain(): Problem {
  return new Problem(400, 'key_needed_again', {
    zh: '已保存的密钥不会发往新地址。请重新输入密钥，或将其删除。',
    en: 'The stored key is not sent to a new address. Enter it again, or remove it.',
  });
}

export function alreadyConnected({ title, several }: Service, name: string | null): Problem {
  const { zh, en } = several && name ? { zh: `“${name}”`, en: `“${name}”` } : title;
  return new Problem(409, 'already_connected', {
    zh: `${zh}已经连接，请修改现有的连接。`,
    en: `${en} is already connected. Change that connection.`,
  });
}

export function tooMany(): Problem {
  return new Problem(409, 'too_many_connections', {
    zh: `最多 ${MOST_CONNECTIONS} 个连接，请先移除一个。`,
    en: `The limit is ${MOST_CONNECTIONS} connections. Remove one first.`,
  });
}
