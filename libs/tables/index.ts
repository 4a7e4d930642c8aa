export { columnLetter, TABLE_LIMITS, TableError } from './grid.js';
export type { Grid, GridRow, TableFile } from './grid.js';
export { cited, previewOf } from './list-preview.js';
export { readGrid } from './read-grid.js';
export { readList, type List, type ListEntry, type ListShape } from './read-list.js';
export { decodeText } from './text.js';
export { FILE_TYPES, writeTables, type Cell, type Table } from './write-tables.js';
