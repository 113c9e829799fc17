// Text in the columns of a terminal. Measuring widths takes 30 ms to set up, so import this only where it is needed.

export { fill } from '../../render/fill.js';
export { characterEnd, characterStart, lineEnd, lineStart } from './characters.js';
export { report } from './report.js';
export { cut, offsetAtColumn, padded, printableLines, wrap } from './wrap.js';
