export { PasswordLinks } from './password-links.js';
export { SignOnModule } from './sign-on.module.js';
export { weaknessOf } from './strength.js';
export { WaysIn } from './ways-in.js';
