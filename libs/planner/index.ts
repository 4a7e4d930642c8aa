export { connectionSearches } from './connection-searches.js';
export { combine, engineInput, picksSchema, type Picks } from './engine/combine.js';
export { alternatives } from './explain/alternatives.js';
export { whyNot } from './explain/why-not.js';
export * from './facts.js';
export { findRelaxations, relaxationSearches } from './relaxations/find.js';
export { preferencesBehind, scoreCandidates, type Candidates } from './scoring/score.js';
export { shortlist } from './scoring/shortlist.js';
export { searchesFor } from './searches.js';
