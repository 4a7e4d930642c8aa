import type { PresentedPlan } from '#contracts';
import type { Traveller } from '#travel';

export type StoredPlan = PresentedPlan & { id: string };

/** The caller's own plans that had proposals. */
export interface Plans {
  latest(tripId: string): Promise<StoredPlan | null>;
  /** The last plan of each recent trip to the city, or to anywhere; the newest first. */
  recent(cityId: string | null): Promise<StoredPlan[]>;
}

export interface Listed extends Omit<Traveller, 'preferences'> {
  email: string;
  department: string | null;
}
export type Colleague = Listed & Traveller;

/** The company's active people, other than the caller. */
export interface Colleagues {
  /** Those whose name holds these letters, or whose address they are, in any letter case. */
  search(part: string): Promise<Listed[]>;
  find(ids: string[]): Promise<Colleague[]>;
}

/** Reads `saved`, oldest first, as it is at each call. */
export function memoryPlans(saved: StoredPlan[]): Plans {
  const planned = (): StoredPlan[] => saved.filter(({ status }) => status === 'planned').reverse();
  const visits = ({ brief }: StoredPlan, cityId: string): boolean =>
    [...brief.legs.map(({ to }) => to), brief.openStay?.city].some((city) => city?.id === cityId);
  return {
    latest: (tripId) => Promise.resolve(planned().find((plan) => plan.tripId === tripId) ?? null),
    recent: (cityId) =>
      Promise.resolve(
        planned()
          .filter((plan, index, all) => all.findIndex(({ tripId }) => tripId === plan.tripId) === index)
          .filter((plan) => cityId === null || visits(plan, cityId)),
      ),
  };
}

export function memoryColleagues(people: Colleague[]): Colleagues {
  const matches = ({ name, email }: Colleague, part: string): boolean =>
    name.toLowerCase().includes(part) || email === part;
  return {
    search: (part) => Promise.resolve(people.filter((person) => matches(person, part.toLowerCase()))),
    find: (ids) => Promise.resolve(people.filter(({ id }) => ids.includes(id))),
  };
}
