export { AftersalesDesks } from './aftersales-desks.js';
export { AftersalesModule } from './aftersales.module.js';
export { Replacements, type Replacement } from './quoting/replacements.js';
