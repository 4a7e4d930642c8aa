export { clashBetween } from './clashes.js';
export { dropsAfter, foldDrops, type Reviewed } from './repair.js';
export { reviewChoice } from './review.js';
export { surveyFor, type Survey } from './survey.js';
