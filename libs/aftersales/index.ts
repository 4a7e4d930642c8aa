export { AftersalesDesks } from './aftersales-desks.js';
export { AftersalesModule } from './aftersales.module.js';
