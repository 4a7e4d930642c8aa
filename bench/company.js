import { Install } from './install.js';
import { addPeople, emailOf } from './rows.js';
import { Traveller } from './traveller.js';

/** Two API and two worker processes, with no model, and people signed in at the two APIs in turn. */
export async function openCompany(name, rig, headcount) {
  const install = await Install.create(name, rig);
  const servers = await Promise.all(['api', 'api', 'worker', 'worker'].map((role) => install.serve(role)));
  await addPeople(install, headcount);
  const people = [];
  for (let number = 0; number < headcount; number += 1) {
    people.push(await Traveller.signIn(install, emailOf(number), servers[number % 2].url));
  }
  return {
    install,
    servers,
    people,
    /** Each listens at the other API than the one that takes their requests. */
    converse: (number) => people[number].converse(servers[(number + 1) % 2].url),
    async close() {
      for (const person of people) person.leave();
      await install.close();
    },
  };
}
