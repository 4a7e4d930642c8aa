export { FATES } from './fates.js';
export { PersonalDataModule } from './personal-data.module.js';
