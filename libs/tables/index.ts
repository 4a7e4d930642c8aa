export { columnLetter, TABLE_LIMITS, TableError } from './grid.js';
export type { Grid, GridRow, TableFile, TableLimits } from './grid.js';
export { readGrid } from './read-grid.js';
export { decodeText } from './text.js';
