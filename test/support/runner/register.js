import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./typescript.js', import.meta.url);
