export { DisruptionsModule } from './disruptions.module.js';
