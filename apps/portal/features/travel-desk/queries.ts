import { queryClient } from '../../shared/queries.js';

export const TASKS_KEY = 'desk-tasks';

export function refreshTasks(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [TASKS_KEY] });
}
