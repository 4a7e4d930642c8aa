export * from './actions.js';
export * from './approvals.js';
export * from './conversations.js';
export * from './events.js';
export * from './http.js';
export * from './people.js';
<<<<<<< Updated upstream
export * from './requests.js';
export * from './runs.js';
=======
export * from './planning.js';
>>>>>>> Stashed changes
