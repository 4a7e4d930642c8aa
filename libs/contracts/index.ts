export * from './conversations.js';
export * from './events.js';
export * from './http.js';
export * from './people.js';
