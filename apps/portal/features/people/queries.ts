import { queryOptions } from '@tanstack/react-query';
import {
  costCentreSchema,
  departmentSchema,
  pageSchema,
  staffDetailSchema,
  staffGradeSchema,
  staffMemberSchema,
  type StaffDetail,
  type StaffMember,
} from '#contracts';
import { api } from '../../shared/api.js';
import { ME_KEY, queryClient } from '../../shared/queries.js';

const membersSchema = pageSchema(staffMemberSchema);

export function findPeople(
  filter: Record<string, string>,
): Promise<{ items: StaffMember[]; next: string | null }> {
  const given = Object.entries(filter).filter(([, value]) => value);
  return api.get(`/people?${new URLSearchParams(given).toString()}`, membersSchema);
}

export function readPerson(id: string): Promise<StaffDetail> {
  return api.get(`/people/${encodeURIComponent(id)}`, staffDetailSchema);
}

export const gradesQuery = queryOptions({
  queryKey: ['people', 'grades'],
  queryFn: () => api.get('/grades', pageSchema(staffGradeSchema)),
});

export const departmentsQuery = queryOptions({
  queryKey: ['people', 'departments'],
  queryFn: () => api.get('/departments', pageSchema(departmentSchema)),
});

export const costCentresQuery = queryOptions({
  queryKey: ['people', 'cost-centres'],
  queryFn: () => api.get('/cost-centres', pageSchema(costCentreSchema)),
});

/** One change can touch many people, the reader among them. */
export async function rereadPeople(): Promise<void> {
  await Promise.all([['people'], ME_KEY].map((queryKey) => queryClient.invalidateQueries({ queryKey })));
}
