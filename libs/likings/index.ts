export { describePreference, effectsOf } from './describe.js';
export { maskNumbers, masked } from './masking.js';
export { contradicts, displaces, isAbout } from './rivals.js';
export { suggestFrom } from './suggest.js';
export { readTyped } from './typed.js';
