import type { Scope } from '#contracts';
import type { Words } from '#travel';

/** As in a route's `x-permission`. */
type Permission = `${string} ${string}`;

const EVERY_KEY: Permission[] = ['read Session'];
const READING: Permission[] = [
  'read Trip',
  'read TravelRequest',
  'read Booking',
  'read Confirmation',
  'read Policy',
  'read CostCentre',
  'use Mcp',
];
const PLANNING: Permission[] = [
  ...READING,
  'create Conversation',
  'read Conversation',
  'write Conversation',
  'create Trip',
  'write Trip',
  'read Search',
  'read Preference',
  'plan Preference',
  'read SavedPlace',
];

/** What is not listed here is closed to every key. The narrowest scopes come first. */
const PERMISSIONS: Record<Scope, Permission[]> = {
  'trips:read': READING,
  'preferences:write': ['read Preference', 'write Preference', 'read SavedPlace', 'write SavedPlace'],
  'requests:write': ['read TravelRequest', 'write TravelRequest', 'read CostCentre'],
  'trips:plan': PLANNING,
  'bookings:prepare': [...PLANNING, 'prepare Confirmation', 'write Booking'],
  'requests:push': ['push OfficeRequest'],
};

export function covers(scopes: readonly Scope[], action: string, subject: string): boolean {
  const permission: Permission = `${action} ${subject}`;
  return EVERY_KEY.includes(permission) || scopes.some((scope) => PERMISSIONS[scope].includes(permission));
}

/** Any one of these lets a key do it. */
export function scopesFor(action: string, subject: string): Scope[] {
  return (Object.keys(PERMISSIONS) as Scope[]).filter((scope) => covers([scope], action, subject));
}

export function beyondScopes(action: string, subject: string): Words {
  const [scope] = scopesFor(action, subject);
  return scope
    ? {
        zh: `这个 API 密钥没有 ${scope} 权限。请在 TripDesk 门户中操作，或改用有该权限的密钥。`,
        en: `This API key lacks the scope ${scope}. Do this in the TripDesk portal, or with a key that has the scope.`,
      }
    : {
        zh: 'API 密钥不能执行此操作，请本人登录 TripDesk 门户。',
        en: 'No API key can do this. Sign in to the TripDesk portal.',
      };
}
