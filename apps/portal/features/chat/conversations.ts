/** The same under `/api/v1` and in the portal's own addresses. */
export function conversationPath(id: string): string {
  return `/conversations/${encodeURIComponent(id)}`;
}

export const CONVERSATIONS_KEY = ['conversations'];

export function transcriptKey(id: string): string[] {
  return ['transcript', id];
}
