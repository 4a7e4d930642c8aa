import { createMongoAbility, subject as tagged, type MongoAbility } from '@casl/ability';
import { And, Equal, FindOperator } from 'typeorm';
import type { Scope } from '#contracts';
import { Problem } from '#platform';
import { beyondScopes, covers } from './keys/scopes.js';
import type { Person } from './person.entity.js';

/** Fields of a record that must equal these values. */
type Conditions = Record<string, string>;

/** A CASL rule that only grants, and only by equality, so that it also reads as a query's `where`. */
export interface Grant {
  action: string | string[];
  subject: string | string[];
  conditions?: Conditions;
}

export interface Key {
  id: string;
  scopes: Scope[];
}

/** What both the person and the key's scopes allow. */
function withinScopes(grants: Grant[], { scopes }: Key): Grant[] {
  return grants.flatMap(({ action: actions, subject: subjects, ...rest }) =>
    [subjects].flat().flatMap((subject) =>
      [actions]
        .flat()
        .filter((action) => covers(scopes, action, subject))
        .map((action) => ({ ...rest, action, subject })),
    ),
  );
}

/** Who is asking, as the server knows it, and what they may do. */
export class Caller {
  private readonly ability: MongoAbility;

  constructor(
    readonly person: Person,
    grants: Grant[],
    /** Null when no sign-in stands behind the call, as in an agent's run. */
    readonly sessionId: string | null,
    private readonly key: Key | null = null,
  ) {
    this.ability = createMongoAbility(key ? withinScopes(grants, key) : grants);
  }

  /** The API key behind the call, or behind the message that a run answers. */
  get keyId(): string | null {
    return this.key?.id ?? null;
  }

  /** With no record: whether they may for any record of that kind. */
  can(action: string, subject: string, record?: object): boolean {
    return this.ability.can(action, record ? tagged(subject, { ...record }) : subject);
  }

  must(action: string, subject: string, record?: object): void {
    if (!this.can(action, subject, record)) throw this.refusal(action, subject);
  }

  /** Why they may not, where `can` says so. */
  refusal(action: string, subject: string): Problem {
    if (this.key && !covers(this.key.scopes, action, subject)) {
      const challenge = { 'WWW-Authenticate': 'Bearer error="insufficient_scope"' };
      return new Problem(403, 'insufficient_scope', beyondScopes(action, subject), challenge);
    }
    return new Problem(403, 'forbidden', {
      zh: '你没有权限执行此操作。',
      en: 'You are not allowed to do this.',
    });
  }

  /** A TypeORM `where` for the records that match `filter` and that they may `action`. */
  where<Filter extends object>(action: string, subject: string, filter: Filter): Filter[] {
    const alternatives = this.ability
      .rulesFor(action, subject)
      .map(({ conditions = {} }) => conditions as Conditions)
      .map((conditions) => narrowed(filter, conditions));
    // To TypeORM an empty list means every row.
    if (alternatives.length === 0) throw this.refusal(action, subject);
    return alternatives;
  }
}

function narrowed<Filter extends object>(filter: Filter, conditions: Conditions): Filter {
  const both: Record<string, unknown> = { ...(filter as object) };
  for (const [field, value] of Object.entries(conditions)) {
    const asked = both[field];
    both[field] =
      asked === undefined ? value : And(asked instanceof FindOperator ? asked : Equal(asked), Equal(value));
  }
  return both as Filter;
}
