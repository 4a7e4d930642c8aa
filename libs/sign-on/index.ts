export { PasswordLinks } from './password-links.js';
export { SignOnModule } from './sign-on.module.js';
export { WaysIn } from './ways-in.js';
