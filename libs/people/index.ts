export { Abilities } from './abilities.js';
export { Can, Public, SignedIn } from './access.guard.js';
export { Authenticator, SESSION_COOKIE } from './authenticator.js';
export { Caller } from './caller.js';
export { hashPassword } from './passwords.js';
export { People, type NewPerson } from './people.js';
export { PeopleModule } from './people.module.js';
export { Person } from './person.entity.js';
export { Sessions } from './sessions.js';
